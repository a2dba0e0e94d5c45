import {
  Exception,
  IllegalArgumentException,
  IOException,
  NoSuchElementException,
  RuntimeException,
} from '../../java-base/errors.js';
import { Throwable } from '../../java-base/throwable.js';

/** Java's `Error`: a failure that programs seldom catch. */
export class JavaError extends Throwable {
  static override readonly javaName: string = 'java.lang.Error';
}

/** Something held to be impossible happened. */
export class AssertionError extends JavaError {
  static override readonly javaName: string = 'java.lang.AssertionError';
}

/** Calls nested too deeply. */
export class StackOverflowError extends JavaError {
  static override readonly javaName: string = 'java.lang.StackOverflowError';
}

/** A thread was interrupted. */
export class InterruptedException extends Exception {
  static override readonly javaName: string = 'java.lang.InterruptedException';
}

/** An object cannot be cloned. */
export class CloneNotSupportedException extends Exception {
  static override readonly javaName: string = 'java.lang.CloneNotSupportedException';
}

/** A class cannot be instantiated. */
export class InstantiationException extends Exception {
  static override readonly javaName: string = 'java.lang.InstantiationException';
}

/** A class has no such constructor. */
export class NoSuchMethodException extends Exception {
  static override readonly javaName: string = 'java.lang.NoSuchMethodException';
}

/** A constructor that was called by reflection threw its cause. */
export class InvocationTargetException extends Exception {
  static override readonly javaName: string = 'java.lang.reflect.InvocationTargetException';
}

/** Something is not allowed. */
export class SecurityException extends RuntimeException {
  static override readonly javaName: string = 'java.lang.SecurityException';
}

/** Memory ran out. */
export class OutOfMemoryError extends JavaError {
  static override readonly javaName: string = 'java.lang.OutOfMemoryError';
}

/** Something went wrong inside a library. */
export class InternalError extends JavaError {
  static override readonly javaName: string = 'java.lang.InternalError';
}

/** A parameter is not valid. */
export class InvalidParameterException extends IllegalArgumentException {
  static override readonly javaName: string = 'java.security.InvalidParameterException';
}

/** Text is malformed, or too long for `writeUTF`. */
export class UTFDataFormatException extends IOException {
  static override readonly javaName: string = 'java.io.UTFDataFormatException';
}

/** An exception that was not declared. */
export class UnexpectedException extends IOException {
  static override readonly javaName: string = 'java.rmi.UnexpectedException';
}

/** Bytes are not in the gzip format. */
export class ZipException extends IOException {
  static override readonly javaName: string = 'java.util.zip.ZipException';
}

/** An object that was read is not valid. */
export class InvalidObjectException extends IOException {
  static override readonly javaName: string = 'java.io.InvalidObjectException';
}

/** A member is out of reach. */
export class IllegalAccessException extends Exception {
  static override readonly javaName: string = 'java.lang.IllegalAccessException';
}

/** An integer was divided by zero, or an exact result does not exist. */
export class ArithmeticException extends RuntimeException {
  static override readonly javaName: string = 'java.lang.ArithmeticException';
}

/** An object is not of the class that it was cast to. */
export class ClassCastException extends RuntimeException {
  static override readonly javaName: string = 'java.lang.ClassCastException';
}

/** Null was used as an object. */
export class NullPointerException extends RuntimeException {
  static override readonly javaName: string = 'java.lang.NullPointerException';
}

/** An array was given a negative length. */
export class NegativeArraySizeException extends RuntimeException {
  static override readonly javaName: string = 'java.lang.NegativeArraySizeException';
}

/** An object does not offer an operation, such as a change to a fixed list. */
export class UnsupportedOperationException extends RuntimeException {
  static override readonly javaName: string = 'java.lang.UnsupportedOperationException';
}

/** An index is out of range. */
export class IndexOutOfBoundsException extends RuntimeException {
  static override readonly javaName: string = 'java.lang.IndexOutOfBoundsException';
}

/** An index is outside an array. */
export class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
  static override readonly javaName: string = 'java.lang.ArrayIndexOutOfBoundsException';
}

/** An index is outside a string. */
export class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
  static override readonly javaName: string = 'java.lang.StringIndexOutOfBoundsException';
}

/** A collection changed during a loop over it. */
export class ConcurrentModificationException extends RuntimeException {
  static override readonly javaName: string = 'java.util.ConcurrentModificationException';
}

/** A resource bundle, or a key of one, does not exist. */
export class MissingResourceException extends RuntimeException {
  static override readonly javaName: string = 'java.util.MissingResourceException';
}

/** A stack has no top. */
export class EmptyStackException extends RuntimeException {
  static override readonly javaName: string = 'java.util.EmptyStackException';
}

/** A token is not of the type asked for. */
export class InputMismatchException extends NoSuchElementException {
  static override readonly javaName: string = 'java.util.InputMismatchException';
}

/** A format string is malformed or does not suit its arguments. */
export class IllegalFormatException extends IllegalArgumentException {
  static override readonly javaName: string = 'java.util.IllegalFormatException';
}

/** A regular expression is malformed. */
export class PatternSyntaxException extends IllegalArgumentException {
  static override readonly javaName: string = 'java.util.regex.PatternSyntaxException';
}

/** A date or time does not exist, or lacks a field. */
export class DateTimeException extends RuntimeException {
  static override readonly javaName: string = 'java.time.DateTimeException';
}

/** Text does not spell a date or time. */
export class DateTimeParseException extends DateTimeException {
  static override readonly javaName: string = 'java.time.format.DateTimeParseException';
}

/** An `IOException` where none may be declared. */
export class UncheckedIOException extends RuntimeException {
  static override readonly javaName: string = 'java.io.UncheckedIOException';
}

/** No character set has the given name. */
export class UnsupportedEncodingException extends IOException {
  static override readonly javaName: string = 'java.io.UnsupportedEncodingException';
}

/** A file given to `Files` does not exist. */
export class NoSuchFileException extends IOException {
  static override readonly javaName: string = 'java.nio.file.NoSuchFileException';
}

/** Text does not spell a URL. */
export class MalformedURLException extends IOException {
  static override readonly javaName: string = 'java.net.MalformedURLException';
}

/** Text does not spell a URI. */
export class URISyntaxException extends Exception {
  static override readonly javaName: string = 'java.net.URISyntaxException';
}

/** No digest has the given name. */
export class NoSuchAlgorithmException extends Exception {
  static override readonly javaName: string = 'java.security.NoSuchAlgorithmException';
}

/** Text does not spell a date or a number. */
export class ParseException extends Exception {
  static override readonly javaName: string = 'java.text.ParseException';
  readonly #errorOffset: number;

  constructor(message: string | null, errorOffset: number) {
    super(message);
    this.#errorOffset = errorOffset;
  }

  /** Where in the text parsing failed. */
  getErrorOffset(): number {
    return this.#errorOffset;
  }
}

/** A buffer has too few bytes left to read. */
export class BufferUnderflowException extends RuntimeException {
  static override readonly javaName: string = 'java.nio.BufferUnderflowException';
}

/** A buffer has too little room left to write. */
export class BufferOverflowException extends RuntimeException {
  static override readonly javaName: string = 'java.nio.BufferOverflowException';
}

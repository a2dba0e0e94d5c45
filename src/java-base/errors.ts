import { Throwable } from './throwable.js';

/** The root of the exceptions that keep their Java names. */
export class Exception extends Throwable {
  static override readonly javaName: string = 'java.lang.Exception';
}

/** A fault in the program rather than in its surroundings. */
export class RuntimeException extends Exception {
  static override readonly javaName: string = 'java.lang.RuntimeException';
}

/** A method was given something that it cannot take. */
export class IllegalArgumentException extends RuntimeException {
  static override readonly javaName: string = 'java.lang.IllegalArgumentException';
}

/** Text does not spell a number of the wanted type. */
export class NumberFormatException extends IllegalArgumentException {
  static override readonly javaName: string = 'java.lang.NumberFormatException';
}

/** A method was called at the wrong time. */
export class IllegalStateException extends RuntimeException {
  static override readonly javaName: string = 'java.lang.IllegalStateException';
}

/** An iterator was asked for more than it has. */
export class NoSuchElementException extends RuntimeException {
  static override readonly javaName: string = 'java.util.NoSuchElementException';
}

/** No known class has the given name. */
export class ClassNotFoundException extends Exception {
  static override readonly javaName: string = 'java.lang.ClassNotFoundException';
}

/** Reading or writing failed, or a job did. */
export class IOException extends Exception {
  static override readonly javaName: string = 'java.io.IOException';
}

/** The data ended in the middle of a value. */
export class EOFException extends IOException {
  static override readonly javaName: string = 'java.io.EOFException';
}

/** A file or folder does not exist. */
export class FileNotFoundException extends IOException {
  static override readonly javaName: string = 'java.io.FileNotFoundException';
}

/** A file or folder is in the way. */
export class FileAlreadyExistsException extends IOException {
  static override readonly javaName: string = 'org.apache.hadoop.fs.FileAlreadyExistsException';
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

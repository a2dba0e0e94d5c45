/** The root of the exceptions that keep their Java names. */
export class Exception extends Error {
  override name: string = 'Exception';
}

/** A fault in the program rather than in its surroundings. */
export class RuntimeException extends Exception {
  override name: string = 'RuntimeException';
}

/** A method was given something that it cannot take. */
export class IllegalArgumentException extends RuntimeException {
  override name: string = 'IllegalArgumentException';
}

/** Text does not spell a number of the wanted type. */
export class NumberFormatException extends IllegalArgumentException {
  override name: string = 'NumberFormatException';
}

/** A method was called at the wrong time. */
export class IllegalStateException extends RuntimeException {
  override name: string = 'IllegalStateException';
}

/** An iterator was asked for more than it has. */
export class NoSuchElementException extends RuntimeException {
  override name: string = 'NoSuchElementException';
}

/** No known class has the given name. */
export class ClassNotFoundException extends Exception {
  override name: string = 'ClassNotFoundException';
}

/** Reading or writing failed, or a job did. */
export class IOException extends Exception {
  override name: string = 'IOException';
}

/** The data ended in the middle of a value. */
export class EOFException extends IOException {
  override name: string = 'EOFException';
}

/** A file or folder does not exist. */
export class FileNotFoundException extends IOException {
  override name: string = 'FileNotFoundException';
}

/** A file or folder is in the way. */
export class FileAlreadyExistsException extends IOException {
  override name: string = 'FileAlreadyExistsException';
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

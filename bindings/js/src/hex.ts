/** The value of the hexadecimal digit with this character code. */
function digit(code: number): number {
  return (code & 15) + 9 * (code >> 6);
}

/**
 * The modules are embedded as text, so that no bundler needs to know about WebAssembly. Unlike
 * base64, hexadecimal keeps the bytes apart, and so compresses almost as well as they do.
 */
export function fromHex(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = 16 * digit(text.charCodeAt(2 * index)) + digit(text.charCodeAt(2 * index + 1));
  }
  return bytes;
}

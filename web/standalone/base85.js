// Bytes as text that can stand in HTML. Base 64 would make roundel.html 0.6 MB larger.
//
// Four bytes become five digits, from "(" upwards. "~" stands for "<", which would start a tag.

const FIRST = 40;
const [LESS_THAN, TILDE] = [60, 126];

/**
 * The first word is the length, since the last is filled up with zeros.
 * @param {Uint8Array} bytes
 */
export function encode(bytes) {
  const padded = new Uint8Array(4 + Math.ceil(bytes.length / 4) * 4);
  const words = new DataView(padded.buffer);
  words.setUint32(0, bytes.length);
  padded.set(bytes, 4);
  const text = new Uint8Array((padded.length / 4) * 5).map((_, at) => {
    const word = words.getUint32(Math.floor(at / 5) * 4);
    const code = FIRST + (Math.floor(word / 85 ** (4 - (at % 5))) % 85);
    return code === LESS_THAN ? TILDE : code;
  });
  return new TextDecoder().decode(text);
}

/** @param {string} text */
export function decode(text) {
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let from = 0, to = 0; to < words.byteLength; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from += 1) {
      const code = text.charCodeAt(from);
      word = word * 85 + (code === TILDE ? LESS_THAN : code) - FIRST;
    }
    words.setUint32(to, word);
  }
  return new Uint8Array(words.buffer, 4, words.getUint32(0));
}

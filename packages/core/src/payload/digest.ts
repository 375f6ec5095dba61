import { createHash, type Hash, hash } from 'node:crypto'

/** Most payloads fit, and are hashed in one call. A larger one is hashed a bufferful at a time. */
const BUFFER_BYTES = 64 * 1024
/** Up to this length a loop copies text faster than a call into Node does. */
const SHORT_TEXT = 48
const WIDE_CHARACTER = 0xff

/** The first byte of each thing that is written. With the lengths that follow, no two things run together. */
export const Tag = {
  undefined: 1,
  null: 2,
  false: 3,
  true: 4,
  number: 5,
  nan: 6,
  bigint: 7,
  shortText: 8,
  utf8: 9,
  utf16: 10,
  bytes: 11,
  list: 12,
  fields: 13,
  map: 14,
  set: 15,
} as const

type TagByte = (typeof Tag)[keyof typeof Tag]

/** Feeds SHA-256 through one reusable buffer, in constant memory. */
export class Digest {
  readonly #bytes = Buffer.allocUnsafeSlow(BUFFER_BYTES)
  readonly #memory = this.#bytes.buffer
  readonly #view = new DataView(this.#memory)
  #length = 0
  #stream: Hash | undefined

  tag(tag: TagByte): void {
    this.#bytes[this.#reserve(1)] = tag
  }

  /** A tag, and how many members or characters follow it. */
  counted(tag: TagByte, count: number): void {
    const at = this.#reserve(5)
    this.#bytes[at] = tag
    this.#view.setUint32(at + 1, count)
  }

  number(value: number): void {
    // NaN has many bit patterns, and zero has two.
    if (Number.isNaN(value)) this.tag(Tag.nan)
    else {
      const at = this.#reserve(9)
      this.#bytes[at] = Tag.number
      this.#view.setFloat64(at + 1, value + 0)
    }
  }

  text(text: string): void {
    if (text.length > SHORT_TEXT) {
      this.#longText(text)
      return
    }
    const bytes = this.#bytes
    let at = this.#reserve(2 + 3 * text.length)
    bytes[at++] = Tag.shortText
    bytes[at++] = text.length
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index)
      if (code >= WIDE_CHARACTER) {
        bytes[at++] = WIDE_CHARACTER
        bytes[at++] = code >> 8
      }
      bytes[at++] = code
    }
    this.#length = at
  }

  bytes(bytes: Uint8Array): void {
    if (bytes.length > BUFFER_BYTES) this.#flush().update(bytes)
    else this.#bytes.set(bytes, this.#reserve(bytes.length))
  }

  /** The hash of all that was written. The digest is then ready for the next payload. */
  finish(): string {
    const stream = this.#stream && this.#flush()
    const result = stream ? stream.digest('base64url') : hash('sha256', this.#written(), 'base64url')
    this.#stream = undefined
    this.#length = 0
    return result
  }

  #longText(text: string): void {
    // UTF-8 would turn every lone surrogate into the same character.
    const encoding = text.isWellFormed() ? 'utf8' : 'utf16le'
    this.counted(encoding === 'utf8' ? Tag.utf8 : Tag.utf16, text.length)
    if (3 * text.length > BUFFER_BYTES) this.#flush().update(text, encoding)
    else {
      const at = this.#reserve(3 * text.length)
      this.#length = at + this.#bytes.write(text, at, encoding)
    }
  }

  #reserve(size: number): number {
    if (this.#length + size > BUFFER_BYTES) this.#flush()
    this.#length += size
    return this.#length - size
  }

  #flush(): Hash {
    this.#stream ??= createHash('sha256')
    this.#stream.update(this.#written())
    this.#length = 0
    return this.#stream
  }

  #written(): Uint8Array {
    return new Uint8Array(this.#memory, 0, this.#length)
  }
}

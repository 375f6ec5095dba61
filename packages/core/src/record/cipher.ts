import {
  createCipheriv,
  createDecipheriv,
  createSecretKey,
  hash,
  type KeyObject,
  randomBytes,
} from 'node:crypto'

/** 32 random bytes, as they are or in base64. */
export type EncryptionKey = Uint8Array | string

const ALGORITHM = 'aes-256-gcm'
const KEY_BYTES = 32
const IV_BYTES = 12
const TAG_BYTES = 16
const KEY_ID_LENGTH = 8

/** Encrypts with the first key and decrypts with any. Sealed text is `<key id><base64 of IV, ciphertext, tag>`. */
export class Cipher {
  readonly #keys: ReadonlyMap<string, KeyObject>
  readonly #current: readonly [id: string, key: KeyObject]

  constructor(keys: readonly EncryptionKey[]) {
    const named = keys.map(nameKey)
    if (!named[0]) throw new TypeError('Engang: `encryptionKeys` must hold at least one key.')
    this.#current = named[0]
    this.#keys = new Map(named)
  }

  /** The text opens only under the same `rowKey`, so it cannot be moved to another scope or key. */
  seal(text: string, rowKey: string): string {
    const [id, key] = this.#current
    const iv = randomBytes(IV_BYTES)
    const cipher = createCipheriv(ALGORITHM, key, iv).setAAD(Buffer.from(rowKey))
    return (
      id + Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64')
    )
  }

  open(sealed: string, rowKey: string): string {
    const key = this.#keys.get(sealed.slice(0, KEY_ID_LENGTH))
    if (!key) throw new Error('The record was encrypted with a key that is not in `encryptionKeys`. Add it.')
    const bytes = Buffer.from(sealed.slice(KEY_ID_LENGTH), 'base64')
    const decipher = createDecipheriv(ALGORITHM, key, bytes.subarray(0, IV_BYTES), {
      authTagLength: TAG_BYTES,
    })
    decipher.setAAD(Buffer.from(rowKey)).setAuthTag(bytes.subarray(-TAG_BYTES))
    const text = decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES))
    decipher.final()
    return text.toString()
  }
}

function nameKey(given: EncryptionKey): [id: string, key: KeyObject] {
  const bytes = typeof given === 'string' ? Buffer.from(given, 'base64') : given
  if (!(bytes instanceof Uint8Array) || bytes.length !== KEY_BYTES) {
    throw new TypeError(
      'Engang: each of `encryptionKeys` must be 32 bytes. Make one with `openssl rand -base64 32`.',
    )
  }
  return [hash('sha256', bytes, 'base64url').slice(0, KEY_ID_LENGTH), createSecretKey(bytes)]
}

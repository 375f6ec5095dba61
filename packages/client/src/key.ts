/** A key has at most 128 characters, of which the hash and its separator take 65. */
const REFERENCE = /^[\w.-]{1,63}$/

/**
 * A key that a retry can compute again, so that nothing needs storing: `reference_hex(sha256(body))`.
 * The body is a string payload as it is, or else `JSON.stringify(payload)`, so the order of fields counts.
 */
export async function deriveKey(reference: string | number | bigint, payload: unknown): Promise<string> {
  const isName =
    typeof reference === 'string' || typeof reference === 'bigint' || Number.isSafeInteger(reference)
  if (!isName || !REFERENCE.test(String(reference))) {
    throw new TypeError('Engang: the reference must be an integer or 1 to 63 characters of A-Z a-z 0-9 . _ -')
  }
  const body: string | undefined =
    typeof payload === 'string' ? payload : JSON.stringify(payload, refuseHiddenContent)
  if (body === undefined) throw new TypeError("Engang: deriveKey needs a payload. For an empty one, pass ''.")
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(body))
  return `${reference}_${hex(new Uint8Array(digest))}`
}

/** Unlike `randomUUID`, `getRandomValues` also exists on a page that is served without TLS. */
export function randomKey(): string {
  return hex(crypto.getRandomValues(new Uint8Array(16)))
}

/** JSON writes a `FormData`, `Blob`, `Map` and the like as `{}`, so two payloads would share a key. */
function refuseHiddenContent(_field: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || value instanceof Uint8Array) {
    return value
  }
  const isOrdinary = Object.prototype.toString.call(value) === '[object Object]'
  const type = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object'
  if (isOrdinary && (type === 'Object' || Object.keys(value).length > 0)) return value
  throw new TypeError(`Engang: JSON drops the content of a ${type}. Give deriveKey plain data or a string.`)
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

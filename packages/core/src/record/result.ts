import { isDeepStrictEqual } from 'node:util'
import { parse, stringify } from 'devalue'
import { IdempotencyError } from '../errors.ts'

// A result is text whose first character says how to read the rest. Responses add two more: see reply.ts.
const JSON_VALUE = 'j'
const RICH_VALUE = 'd'
const NOT_KEPT = 'x'

/** Room for 8 MiB of bytes in base64. Encrypted, that still fits a MongoDB document. */
export const MAX_RESULT_BYTES = 11_300_000

/** Stands for a result that could not be kept. */
export function notKept(originalStatus?: number): string {
  return `${NOT_KEPT}${originalStatus ?? ''}`
}

export function isKept(result: string): boolean {
  return !result.startsWith(NOT_KEPT)
}

export function assertKept(result: string): void {
  if (isKept(result)) return
  throw new IdempotencyError('result-not-kept', { originalStatus: Number(result.slice(1)) || undefined })
}

/** Encodes a value so that it comes back equal. One that would not, or is over `maxBytes`, is not kept. */
export function encodeValue(value: unknown, maxBytes: number = MAX_RESULT_BYTES): string {
  try {
    const result = isJson(value) ? JSON_VALUE + JSON.stringify(value) : encodeRich(value)
    return result.length * 3 <= maxBytes || Buffer.byteLength(result) <= maxBytes ? result : notKept()
  } catch {
    return notKept()
  }
}

export function decodeValue(result: string): unknown {
  assertKept(result)
  const text = result.slice(1)
  return result.startsWith(JSON_VALUE) ? JSON.parse(text) : parse(text, REVIVERS)
}

/** For values that have no caller to fall back on, such as `meta`: one that would not be kept is an error. */
export function encodeOrThrow(name: string, value: unknown, maxBytes: number = MAX_RESULT_BYTES): string {
  const result = encodeValue(value, maxBytes)
  if (isKept(result)) return result
  throw new TypeError(
    `Engang: ${name} must be plain data (no class instance or function) of at most ${maxBytes} bytes.`,
  )
}

// devalue would turn a Buffer into a Uint8Array, and store all of the memory that a view looks into.
const REDUCERS = {
  Buffer: (value: unknown) => Buffer.isBuffer(value) && [value.toString('base64')],
  Bytes: (value: unknown) => value instanceof Uint8Array && [Buffer.from(value).toString('base64')],
}
const REVIVERS = {
  Buffer: ([text]: [string]) => Buffer.from(text, 'base64'),
  Bytes: ([text]: [string]) => new Uint8Array(Buffer.from(text, 'base64')),
}

function encodeRich(value: unknown): string {
  const result = RICH_VALUE + stringify(value, REDUCERS)
  return result.isWellFormed() && isDeepStrictEqual(decodeValue(result), value) ? result : notKept()
}

/** Deeper values, circular ones among them, are left to devalue. */
const JSON_DEPTH = 64

/** Whether JSON brings the value back equal. Most results are such, and JSON is several times faster. */
export function isJson(value: unknown, depth = 0): boolean {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return true
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0)
  if (typeof value !== 'object' || depth > JSON_DEPTH) return false
  const prototype = Object.getPrototypeOf(value)
  if (prototype === Array.prototype) {
    for (const item of value as unknown[]) if (!isJson(item, depth + 1)) return false
    return Object.values(value).length === (value as unknown[]).length
  }
  if (prototype !== Object.prototype || Object.getOwnPropertySymbols(value).length > 0) return false
  for (const name in value) if (!isJson((value as Record<string, unknown>)[name], depth + 1)) return false
  return true
}

import { hash } from 'node:crypto'
import { IdempotencyError } from './errors.ts'

/** Deep enough for any real payload, and far from the end of the stack. */
export const MAX_DEPTH = 256

/**
 * The SHA-256 of a payload's meaning, and its context's: key order does not count, and every value does.
 * Stored records hold fingerprints, so the encoding below is part of the record format.
 */
export function fingerprintOf(payload: unknown, context?: unknown): string {
  const text = context === undefined ? encode(payload, 0) : encode(context, 0) + encode(payload, 0)
  // UTF-8 would turn every lone surrogate into the same character.
  return hash('sha256', text.isWellFormed() ? text : `\\${JSON.stringify(text)}`, 'base64url')
}

/** Each encoding gives its own length or has a closing mark, so no two values run together. */
function encode(value: unknown, depth: number): string {
  switch (typeof value) {
    case 'string':
      return `${value.length}"${value}`
    case 'number':
      return `#${value};`
    case 'boolean':
      return value ? 't' : 'f'
    case 'bigint':
      return `#${value}n`
    case 'undefined':
      return 'u'
    case 'object':
      if (value === null) return 'n'
      if (depth >= MAX_DEPTH) throw new IdempotencyError('payload-too-deep')
      if (Array.isArray(value)) return encodeList(value, depth + 1)
      return isPlainObject(value) ? encodeFields(value, depth + 1) : encodeInstance(value, depth)
    default:
      throw uncomparable(typeof value)
  }
}

function encodeList(items: readonly unknown[], depth: number): string {
  let text = '['
  for (const item of items) text += encode(item, depth)
  return `${text}]`
}

function encodeFields(fields: object, depth: number): string {
  let text = '{'
  for (const name of Object.keys(fields).sort()) {
    const value = (fields as Record<string, unknown>)[name]
    if (value !== undefined) text += `${name.length}"${name}${encode(value, depth)}`
  }
  return `${text}}`
}

function encodeInstance(value: object, depth: number): string {
  if (ArrayBuffer.isView(value)) return `b${hash('sha256', value as Uint8Array, 'base64url')}`
  if (value instanceof ArrayBuffer) return encodeInstance(new Uint8Array(value), depth)
  if (value instanceof Map || value instanceof Set) {
    const members = Array.from(value as Iterable<unknown>, (member) => encode(member, depth + 1))
    return `${value instanceof Map ? 'M' : 'S'}${members.sort().join('')};`
  }
  if ('toJSON' in value && typeof value.toJSON === 'function') return encode(value.toJSON(), depth + 1)
  // A Blob, FormData or Promise shows no fields, so any two would pass for the same payload.
  if (Object.keys(value).length === 0) throw uncomparable(value.constructor.name)
  return encodeFields(value, depth + 1)
}

/** True of object literals from any realm, and of the prototype-less objects that parsers make. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null
}

function uncomparable(type: string): TypeError {
  return new TypeError(
    `Engang cannot compare a payload that holds a ${type}. Pass plain data or bytes in its place.`,
  )
}

/** A copy of `payload` without the fields at these dotted paths. A path reaches into every item of an array. */
export function withoutFields(payload: unknown, paths: readonly string[] | undefined): unknown {
  return paths ? paths.reduce((rest, path) => omit(rest, path.split('.'), 0), payload) : payload
}

function omit(value: unknown, path: readonly string[], depth: number): unknown {
  if (Array.isArray(value) && depth < MAX_DEPTH) return value.map((item) => omit(item, path, depth + 1))
  const [name, ...rest] = path
  if (name === undefined || typeof value !== 'object' || value === null || !Object.hasOwn(value, name))
    return value
  const field = (value as Record<string, unknown>)[name]
  return { ...value, [name]: rest.length === 0 ? undefined : omit(field, rest, depth + 1) }
}

import { IdempotencyError } from '../errors.ts'
import { Digest, Tag } from './digest.ts'
import { isPlainObject, MAX_DEPTH } from './fields.ts'
import { shapeOf } from './shape.ts'

/** V8 keeps an object with this many names as a hash table, of which `Object.values` is far slower than look-ups. */
const MANY_NAMES = 128

/** Taken while in use, so that a getter which fingerprints, or a throw halfway, cannot leave bytes in it. */
let spare: Digest | undefined

/**
 * The SHA-256 of a payload's meaning, and of its context's: key order does not count, and every value does.
 * Stored records hold fingerprints, so what is written here is part of the record format.
 */
export function fingerprintOf(payload: unknown, context?: unknown): string {
  const digest = spare ?? new Digest()
  spare = undefined
  write(digest, context, 0)
  write(digest, payload, 0)
  spare = digest
  return digest.finish()
}

function write(digest: Digest, value: unknown, depth: number): void {
  if (typeof value === 'string') digest.text(value)
  else if (typeof value === 'number') digest.number(value)
  else if (typeof value === 'boolean') digest.tag(value ? Tag.true : Tag.false)
  else if (value === null) digest.tag(Tag.null)
  else if (value === undefined) digest.tag(Tag.undefined)
  else if (typeof value === 'bigint') {
    digest.tag(Tag.bigint)
    digest.text(String(value))
  } else if (typeof value !== 'object') throw uncomparable(typeof value)
  else if (depth >= MAX_DEPTH) throw new IdempotencyError('payload-too-deep')
  else if (Array.isArray(value)) {
    digest.counted(Tag.list, value.length)
    for (const item of value) write(digest, item, depth + 1)
  } else if (isPlainObject(value)) writeFields(digest, value, depth + 1)
  else writeInstance(digest, value, depth + 1)
}

function writeFields(digest: Digest, fields: object, depth: number): void {
  let names = Object.keys(fields)
  let values: unknown[] =
    names.length < MANY_NAMES ? Object.values(fields) : names.sort().map((name) => Reflect.get(fields, name))
  // As in JSON, an undefined field is an absent one.
  if (values.includes(undefined)) {
    names = names.filter((_, index) => values[index] !== undefined)
    values = values.filter((value) => value !== undefined)
  }
  const shape = shapeOf(names)
  digest.tag(Tag.fields)
  digest.bytes(shape.bytes)
  for (const index of shape.order) write(digest, values[index], depth)
}

function writeInstance(digest: Digest, value: object, depth: number): void {
  if (value instanceof ArrayBuffer) writeInstance(digest, new Uint8Array(value), depth)
  else if (ArrayBuffer.isView(value)) {
    digest.counted(Tag.bytes, value.byteLength)
    digest.bytes(new Uint8Array(value.buffer, value.byteOffset, value.byteLength))
  } else if (value instanceof Map || value instanceof Set) writeUnordered(digest, value, depth)
  else if ('toJSON' in value && typeof value.toJSON === 'function') write(digest, value.toJSON(), depth)
  else if (Object.keys(value).length > 0) writeFields(digest, value, depth)
  // A Blob, FormData or Promise shows no fields, so any two would pass for the same payload.
  else throw uncomparable(value.constructor.name)
}

function writeUnordered(digest: Digest, members: Map<unknown, unknown> | Set<unknown>, depth: number): void {
  const inner = new Digest()
  const hashes = Array.from(members as Iterable<unknown>, (member) => {
    write(inner, member, depth)
    return inner.finish()
  })
  digest.counted(members instanceof Map ? Tag.map : Tag.set, hashes.length)
  for (const hash of hashes.sort()) digest.text(hash)
}

function uncomparable(type: string): TypeError {
  return new TypeError(
    `Engang cannot compare a payload that holds a ${type}. Pass plain data or bytes in its place.`,
  )
}

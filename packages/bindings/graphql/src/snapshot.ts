import { isJson } from '@engang/core/http'
import {
  defaultTypeResolver,
  type GraphQLObjectType,
  type GraphQLType,
  getNullableType,
  isAbstractType,
  isListType,
  isObjectType,
  isScalarType,
} from 'graphql'
import { asJson, conversionsOf, type Fields, isGetter, isInstance, membersOf } from './members.ts'
import type { Class, Mutation } from './options.ts'
import { type Note, ROOT } from './stand-ins.ts'

/** Where in the schema a value stands. Undefined for one that only a nested resolver can reach. */
type Place = GraphQLType | undefined

/** Stands for what cannot be stored. Core keeps no symbol, so as a whole result it is `result-not-kept`. */
const LOST = Symbol('lost')
/** Getters may make new objects without end, so only this many are followed in a row. */
const MAX_GETTERS = 3
/** Core stores these as they are. */
const BUILT_IN = [Date, RegExp, Map, Set, Uint8Array]

/**
 * A mutation's value as data that core can store, and `revive` reads. It calls no resolver, but reads the
 * getters that the schema names, and asks the schema for each object's type while `instanceof` still holds.
 */
export async function snapshotOf(
  value: unknown,
  mutation: Mutation<unknown>,
  classes: readonly Class[],
): Promise<unknown> {
  const snapshot = new Snapshot(mutation, classes)
  const copy = await snapshot.copy(value, mutation.info.returnType, 0).catch(() => LOST)
  return snapshot.notes.size === 0 ? copy : new Map<unknown, unknown>([[ROOT, copy], ...snapshot.notes])
}

class Snapshot {
  readonly notes = new Map<object, Note>()
  readonly #mutation: Mutation<unknown>
  readonly #classes: readonly Class[]
  /** An object is copied once for each place, so that a circular value comes to an end. */
  readonly #copies = new Map<object, Map<Place, object>>()

  constructor(mutation: Mutation<unknown>, classes: readonly Class[]) {
    this.#mutation = mutation
    this.#classes = classes
  }

  /** Rejects if the value cannot be stored. */
  async copy(given: unknown, place: Place, getters: number): Promise<unknown> {
    const type = getNullableType(place)
    const value = type && given instanceof Promise ? await given : given
    if (typeof value === 'function' || typeof value === 'symbol' || value instanceof Error) throw LOST
    if (typeof value !== 'object' || value === null) return value
    // The schema has nothing to say about plain data inside a scalar, so it need not be copied field by field.
    if ((!type || isScalarType(type)) && isJson(value)) return value
    const known = this.#copies.get(value)?.get(type)
    if (known) return known
    if (Array.isArray(value) || (value instanceof Set && isListType(type)))
      return this.#copyList(value, type, getters)
    if (BUILT_IN.some((builtIn) => value instanceof builtIn)) return value
    return this.#copyObject(value as Fields, type, getters)
  }

  #remember<Copy extends object>(value: object, type: Place, copy: Copy): Copy {
    this.#copies.set(value, (this.#copies.get(value) ?? new Map()).set(type, copy))
    return copy
  }

  async #copyList(items: Iterable<unknown>, type: Place, getters: number): Promise<unknown[]> {
    const copy = this.#remember<unknown[]>(items, type, [])
    try {
      for (const item of items)
        copy.push(await this.copy(item, isListType(type) ? type.ofType : type, getters))
      return copy
    } catch (error) {
      // Another reference to this list must not be given a part of it.
      this.#copies.get(items)?.delete(type)
      throw error
    }
  }

  async #copyObject(value: Fields, type: Place, getters: number): Promise<Fields> {
    const instance = isInstance(value)
    const listed = this.#classes.some(({ prototype }) => prototype === Object.getPrototypeOf(value))
    const opaque = instance && !listed
    // What the schema does not name, and does not offer itself as data, may be a connection or a secret.
    if (opaque && (!type || isListType(type)) && !('toJSON' in value)) throw LOST
    const conversions = opaque ? conversionsOf(value) : {}
    const copy = this.#remember<Fields>(value, type, {})

    const objectType = await this.#objectTypeOf(value, type).catch(() => undefined)
    const fields = objectType?.getFields() ?? {}
    // A row of an ORM says with `toJSON` which of its properties are data.
    const data = new Set(Object.keys('toJSON' in conversions ? Object(conversions.toJSON) : value))
    const note: Note = { conversions, lost: [] }
    const notesBefore = this.notes.size
    for (const name of new Set(membersOf(value))) {
      if (Object.hasOwn(conversions, name)) continue
      const place = Object.hasOwn(fields, name) ? fields[name]?.type : undefined
      const wanted = place || data.has(name) || name === '__typename'
      const member = wanted ? await this.#copyMember(value, name, place, getters).catch(() => LOST) : LOST
      if (member !== LOST)
        Object.defineProperty(copy, name, { value: member, enumerable: true, writable: true })
      else if (!listed || Object.hasOwn(value, name)) note.lost.push([name, data.has(name)])
    }

    const whole = !instance && note.lost.length === 0
    if (instance) note.className = listed ? value.constructor.name : ''
    if (objectType) note.typeName = objectType.name
    if (isScalarType(type) && (!whole || this.notes.size > notesBefore)) note.output = outputOf(type, value)
    if (!whole || 'output' in note) this.notes.set(copy, note)
    return copy
  }

  async #copyMember(value: Fields, name: string, place: Place, getters: number): Promise<unknown> {
    const followed = getters + Number(isGetter(value, name))
    return followed > MAX_GETTERS ? LOST : this.copy(value[name], place, followed)
  }

  async #objectTypeOf(value: object, type: Place): Promise<GraphQLObjectType | undefined> {
    const { context, info } = this.#mutation
    if (isObjectType(type))
      return !type.isTypeOf || (await type.isTypeOf(value, context, info)) ? type : undefined
    if (!isAbstractType(type)) return undefined
    const name = await (type.resolveType ?? defaultTypeResolver)(value, context, info, type)
    return info.schema.getPossibleTypes(type).find((possible) => possible.name === name)
  }
}

/** Undefined if the scalar refuses the value, as when a nested resolver is there to convert it. */
function outputOf(type: { serialize(value: unknown): unknown }, value: unknown): unknown {
  try {
    return asJson(type.serialize(value))
  } catch {
    return undefined
  }
}

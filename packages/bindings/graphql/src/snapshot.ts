import { types } from 'node:util'
import { isJson } from '@engang/core/http'
import {
  defaultTypeResolver,
  type GraphQLObjectType,
  type GraphQLType,
  getNullableType,
  isAbstractType,
  isCompositeType,
  isListType,
  isObjectType,
  isScalarType,
} from 'graphql'
import { isDelegated } from './delegation.ts'
import {
  asJson,
  conversionsOf,
  type Fields,
  isAllBare,
  isBare,
  isGetter,
  isInstance,
  membersOf,
} from './members.ts'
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
/** GraphQL and JSON read these of any object. */
const ALWAYS_READ = ['__typename', 'then', 'toJSON']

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
    if (isDelegated(value)) throw LOST
    // The schema has nothing to say about plain data inside a scalar, so it need not be copied field by field.
    if ((!type || isScalarType(type)) && isJson(value) && isAllBare(value)) return value
    const known = this.#copies.get(value)?.get(type)
    if (known) return known
    if (Array.isArray(value) || (value instanceof Set && isListType(type)))
      return this.#fill([], value, type, getters)
    if (BUILT_IN.some((builtIn) => value instanceof builtIn)) {
      if (!isAllBare(value, new Set())) throw LOST
      return value
    }
    const opaque = isInstance(value) && !this.#isListed(value)
    // What the schema does not name, and does not offer itself as data, may be a connection or a secret.
    if (opaque && (!type || isListType(type)) && !('toJSON' in value)) throw LOST
    return this.#fill({}, value, type, getters)
  }

  async #fill(copy: object, value: object, type: Place, getters: number): Promise<object> {
    this.#copies.set(value, (this.#copies.get(value) ?? new Map()).set(type, copy))
    try {
      if (Array.isArray(copy)) {
        for (const item of value as Iterable<unknown>)
          copy.push(await this.copy(item, isListType(type) ? type.ofType : type, getters))
        if (!isInstance(value) && isBare(value) && !isCompositeType(type)) return copy
      }
      await this.#copyMembers(copy, value as Fields, type, getters)
      return copy
    } catch (error) {
      // Another reference to this value must not be given a part of it.
      this.#copies.get(value)?.delete(type)
      throw error
    }
  }

  /** Whatever can be read of `value` goes into `copy` or into its note, so that no replay lacks it silently. */
  async #copyMembers(copy: object, value: Fields, type: Place, getters: number): Promise<void> {
    const listed = this.#isListed(value)
    const note = noteOn(value, listed)
    if (Array.isArray(copy)) note.extras = {}
    const { conversions } = note
    const objectType = await this.#objectTypeOf(value, type).catch(() => undefined)
    const fields = objectType?.getFields() ?? {}
    // A row of an ORM says with `toJSON` which of its properties are data.
    const data = new Set(Object.keys('toJSON' in conversions ? Object(conversions.toJSON) : value))
    const keys = membersOf(value)
    if (note.proxy) keys.push(...Object.keys(fields), ...ALWAYS_READ)

    const notesBefore = this.notes.size
    for (const key of new Set(keys)) {
      if (Object.hasOwn(conversions, key) || Object.hasOwn(copy, key)) continue
      const comesWithClass = listed && !Object.hasOwn(value, key)
      if (typeof key === 'symbol') {
        const enumerable = Object.prototype.propertyIsEnumerable.call(value, key)
        if (!comesWithClass) note.symbols = [...(note.symbols ?? []), [key.description ?? '', enumerable]]
        continue
      }
      const place = Object.hasOwn(fields, key) ? fields[key]?.type : undefined
      const wanted = place || data.has(key) || ALWAYS_READ.includes(key)
      const member = wanted ? await this.#copyMember(value, key, place, getters).catch(() => LOST) : LOST
      if (member !== LOST)
        Object.defineProperty(note.extras ?? copy, key, { value: member, enumerable: true, writable: true })
      else if (!comesWithClass) note.lost.push([key, data.has(key)])
    }

    const whole = !isInstance(value) && !note.proxy && !note.extras && !note.symbols && note.lost.length === 0
    if (objectType) note.typeName = objectType.name
    if (isScalarType(type) && (!whole || this.notes.size > notesBefore)) note.output = outputOf(type, value)
    const typeIsAsked = objectType && (objectType !== type || objectType.isTypeOf)
    if (!whole || 'output' in note || (typeIsAsked && !(await this.#replaysAs(objectType, copy, type))))
      this.notes.set(copy, note)
  }

  #isListed(value: object): boolean {
    return this.#classes.some(({ prototype }) => prototype === Object.getPrototypeOf(value))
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
    const member = info.schema.getPossibleTypes(type).find((possible) => possible.name === name)
    return this.#objectTypeOf(value, member)
  }

  /** A schema may tell a type by anything, identity included, so it is asked about a clone. */
  async #replaysAs(objectType: GraphQLObjectType, copy: object, type: Place): Promise<boolean> {
    try {
      return (await this.#objectTypeOf(structuredClone(copy), type)) === objectType
    } catch {
      return false
    }
  }
}

/** What is known of a value before its members are copied. */
function noteOn(value: Fields, listed: boolean): Note {
  const instance = isInstance(value)
  const note: Note = { conversions: instance && !listed ? conversionsOf(value) : {}, lost: [] }
  if (instance) note.className = listed ? Object.getPrototypeOf(value).constructor.name : ''
  if (types.isProxy(value)) note.proxy = true
  return note
}

/** Undefined if the scalar refuses the value, as when a nested resolver is there to convert it. */
function outputOf(type: { serialize(value: unknown): unknown }, value: unknown): unknown {
  try {
    return asJson(type.serialize(value))
  } catch {
    return undefined
  }
}

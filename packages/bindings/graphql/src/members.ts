import { types } from 'node:util'

export type Fields = Record<string, unknown>

const CONVERSIONS = ['toJSON', 'toString', 'valueOf']

/** False of object and array literals from any realm, and of the prototype-less objects that GraphQL makes. */
export function isInstance(value: object): boolean {
  const prototype = Object.getPrototypeOf(value)
  return prototype !== null && Object.getPrototypeOf(prototype) !== null && !Array.isArray(prototype)
}

/** The keys of an object's own properties, and of all that it inherits and a literal does not. */
export function membersOf(value: object): (string | symbol)[] {
  const prototype = Object.getPrototypeOf(value)
  const own = keysOf(value)
  if (prototype === null || isOfLiterals(prototype)) return own
  return [...own, ...membersOf(prototype).filter((key) => key !== 'constructor')]
}

/** As `Reflect.ownKeys`, which is several times slower. */
function keysOf(value: object): (string | symbol)[] {
  const names = Object.getOwnPropertyNames(value)
  const symbols = Object.getOwnPropertySymbols(value)
  return symbols.length === 0 ? names : [...names, ...symbols]
}

/** Whether it is the `Object.prototype` or `Array.prototype` of some realm. */
function isOfLiterals(prototype: object): boolean {
  return Object.hasOwn(prototype, 'isPrototypeOf') || Array.isArray(prototype)
}

/** Whether an array has only its items, or another object only enumerable names. A Proxy may have anything. */
export function isBare(value: object): boolean {
  if (types.isProxy(value)) return false
  const keys = keysOf(value)
  // An array's keys are its indices, then `length`, then any others.
  return Array.isArray(value) ? keys.at(-1) === 'length' : keys.length === Object.keys(value).length
}

/** Whether the value is bare throughout, so that an equal one lacks nothing. Pass `seen` if it may be circular. */
export function isAllBare(value: unknown, seen?: Set<object>): boolean {
  if (typeof value !== 'object' || value === null || seen?.has(value)) return true
  if (value instanceof Uint8Array || value instanceof RegExp) return true
  seen?.add(value)
  const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value)
  return isBare(value) && parts.every((part) => isAllBare(part, seen))
}

export function isGetter(value: object, name: string): boolean {
  const own = Object.getOwnPropertyDescriptor(value, name)
  return !own || own.get !== undefined
}

/** How an id, a decimal or a database row turns itself into plain data, by the name of the method. */
export function conversionsOf(value: Fields): Fields {
  const conversions: Fields = {}
  const members = membersOf(value)
  for (const name of CONVERSIONS.filter((conversion) => members.includes(conversion))) {
    const convert = value[name]
    const result = typeof convert === 'function' ? convert.call(value) : value
    if (result !== value) conversions[name] = asJson(result)
  }
  return conversions
}

/** The value as a client would receive it. */
export function asJson(value: unknown): unknown {
  return typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value
}

export type Fields = Record<string, unknown>

const CONVERSIONS = ['toJSON', 'toString', 'valueOf']

/** False of object literals from any realm, and of the prototype-less objects that GraphQL makes. */
export function isInstance(value: object): boolean {
  const prototype = Object.getPrototypeOf(value)
  return prototype !== null && Object.getPrototypeOf(prototype) !== null
}

/** The names of an object's own properties, and of the getters and methods of its classes. */
export function membersOf(value: object): string[] {
  const prototype = Object.getPrototypeOf(value)
  const inherited = isInstance(value) ? membersOf(prototype) : []
  return [...Object.getOwnPropertyNames(value), ...inherited].filter((name) => name !== 'constructor')
}

export function isGetter(value: object, name: string): boolean {
  const own = Object.getOwnPropertyDescriptor(value, name)
  return !own || own.get !== undefined
}

/** How an id, a decimal or a database row turns itself into plain data, by the name of the method. */
export function conversionsOf(value: Fields): Fields {
  const conversions: Fields = {}
  for (const name of membersOf(value).filter((member) => CONVERSIONS.includes(member))) {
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

/** Deep enough for any real payload, and far from the end of the stack. */
export const MAX_DEPTH = 256

/** True of object literals from any realm, and of the prototype-less objects that parsers make. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null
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

/** The field names of an object, sorted. An API's payloads repeat a few shapes, so each is sorted once. */
export interface Shape {
  readonly names: readonly string[]
  /** Indexes into `names`, in the order of the sorted names. */
  readonly order: readonly number[]
  /** The sorted names as a JSON array, which is what the fingerprint takes of them. */
  readonly bytes: Uint8Array
}

// Clients choose the names, so the cache is bounded in every direction.
const MAX_FIRST_NAMES = 512
const MAX_SHAPES_PER_FIRST_NAME = 8
const MAX_SHAPE_BYTES = 1024

const shapesByFirstName = new Map<string | undefined, Shape[]>()

export function shapeOf(names: readonly string[]): Shape {
  const known = shapesByFirstName.get(names[0]) ?? []
  for (const shape of known) if (haveSameNames(shape.names, names)) return shape

  const order = names
    .map((_, index) => index)
    .sort((a, b) => ((names[a] as string) < (names[b] as string) ? -1 : 1))
  const shape = { names, order, bytes: Buffer.from(JSON.stringify(order.map((index) => names[index]))) }
  if (shape.bytes.length <= MAX_SHAPE_BYTES) {
    if (shapesByFirstName.size >= MAX_FIRST_NAMES) shapesByFirstName.clear()
    shapesByFirstName.set(names[0], [shape, ...known.slice(0, MAX_SHAPES_PER_FIRST_NAME - 1)])
  }
  return shape
}

function haveSameNames(some: readonly string[], others: readonly string[]): boolean {
  if (some.length !== others.length) return false
  for (let index = 1; index < some.length; index++) if (some[index] !== others[index]) return false
  return true
}

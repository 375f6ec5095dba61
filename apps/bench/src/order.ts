/** What every contestant is sent. Its `id` is also its key, so an answer shows which key it belongs to. */
export type Order = { readonly id: string } & Record<string, unknown>

/** The size of the comparisons with peers. */
export const USUAL_BYTES = 600

const ID_LENGTH = 36
const BOOKED = { status: 'booked' }

const RECEIVER = {
  name: 'Karen Blixen',
  email: 'karen@example.com',
  address: { street: 'Rungsted Strandvej 111', zip: '2960', city: 'Rungsted Kyst', country: 'DK' },
  business: false,
}

function parcel(index: number): object {
  return {
    weight: 1.25 + (index % 17),
    size: { width: 30, length: 40 + (index % 9), height: 12 },
    items: [{ sku: `BK-${10_000 + index}`, quantity: 1 + (index % 3), price: 249.95, gift: null }],
  }
}

/** The JSON after the id: as many parcels as fit, and a note that fills the rest. No keys are in sorted order. */
function tailOf(bytes: number): string {
  const parcels: object[] = []
  const details = bytes < USUAL_BYTES ? {} : { receiver: RECEIVER, tags: ['fragile', 'b2c'], parcels }
  const order = { service: 'home', cost: 49.5, ...details, note: '' }
  let room = bytes - JSON.stringify({ id: 'x'.repeat(ID_LENGTH), ...order }).length
  while (details.parcels) {
    const next = parcel(parcels.length)
    const size = JSON.stringify(next).length + Math.min(parcels.length, 1)
    if (size > room) break
    parcels.push(next)
    room -= size
  }
  return JSON.stringify({ ...order, note: ''.padEnd(room, 'Leave it by the door. ') }).slice(1)
}

const tails = new Map<number, string>()

/** An order as JSON of exactly `bytes` bytes, given a UUID. */
export function orderText(id: string, bytes: number): string {
  if (!tails.has(bytes)) tails.set(bytes, tailOf(bytes))
  return `{"id":"${id}",${tails.get(bytes)}`
}

/** The right answer to that order, as JSON. */
export function answerText(id: string, bytes: number): string {
  return `${orderText(id, bytes).slice(0, -1)},${JSON.stringify(BOOKED).slice(1)}`
}

let runs = 0

/** The work that every contestant guards. It costs next to nothing, so that the guard is what is timed. */
export function book(order: Order): Order {
  runs++
  return { ...order, ...BOOKED }
}

/** What a process has used so far. */
export interface Usage {
  /** How often `book` has run. */
  readonly runs: number
  readonly cpuMicros: number
}

export function usage(): Usage {
  const { user, system } = process.cpuUsage()
  return { runs, cpuMicros: user + system }
}

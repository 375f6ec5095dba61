import type { Records, Snapshot, Tally } from '../src/protocol.ts'
import { count, fill, find, make } from './dom.ts'
import type { Session } from './session.ts'

const DAY_MS = 24 * 3_600_000

export function showOrder({ shipment: { order, key }, store }: Session): void {
  fill('#reference', order.reference)
  fill('#to', order.to)
  fill('#weight', `${order.weightKg} kg`)
  fill('#key', key)
  find('#memory-warning').hidden = store !== 'memory'
}

function showTally(selector: string, { bookings, orders, texts }: Tally): void {
  fill(`${selector} strong`, String(bookings))
  fill(`${selector} small`, `for ${count(orders, 'order')}${texts ? ` · ${count(texts, 'text')}` : ''}`)
}

function light(state: string | undefined): void {
  for (const node of document.querySelectorAll<SVGElement>('[data-state]')) {
    node.classList.toggle('lit', node.dataset.state === state)
  }
  find('#diagram').ariaLabel =
    `The state diagram. This key is ${state ?? 'unknown while the server is down'}.`
}

function describe({ key, meta, owner }: Records['inDoubt'][number]): HTMLElement {
  const name = make('b', {}, `Order ${meta ?? 'unknown'}`)
  return make('li', {}, name, ` may or may not be booked: its owner ${owner}.`, make('code', {}, key))
}

/** The API's process is starting, for the first time or after a crash. */
export function showStarting(): void {
  light(undefined)
  fill('#server', 'the server is starting…')
}

export function showSnapshot({ shipment }: Session, { api, keyed, keyless, skippedMs }: Snapshot): void {
  showTally('#keyed', keyed)
  showTally('#keyless', keyless)
  if (api) {
    light(shipment.outcome === 'mismatch' ? 'mismatch' : api.state)
    fill(
      '#server',
      `server pid ${api.pid}${skippedMs ? ` · clock +${count(skippedMs / DAY_MS, 'day')}` : ''}`,
    )
    fill('#doubt-list', ...api.inDoubt.map(describe))
  } else showStarting()
}

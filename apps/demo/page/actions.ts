import { deriveKey } from '@engang/client'
import { type Call, call, control, entryFor } from './api.ts'
import type { Session, Shipment } from './session.ts'
import { outcomeOf, type Trace, trace } from './trace.ts'

export interface Action {
  /** Says what is about to happen. */
  readonly intent: string
  readonly needs?: keyof Pick<Shipment, 'sent' | 'parcelId'>
  /** Says what did, going by the answers. */
  run(session: Session): Promise<string>
}

const BURST = 50

/** What each outcome of a booking means. */
const STORIES: Record<string, string> = {
  ran: 'The handler ran and the carrier booked a parcel. The response was stored before it was sent.',
  replayed: 'The client got the parcel that was already booked, and nothing was booked again.',
  refused:
    'It was refused before it did anything, so the key is free. Retry sends the corrected order under it.',
  mismatch: 'The key belongs to another payload, so nothing ran.',
  'in-progress': 'The first attempt still holds its lease, so nothing ran.',
  'in-doubt': 'The carrier could not say what happened, so nothing ran.',
  failed:
    'The handler threw, and cannot know whether the carrier booked. Retry, and Engang asks the carrier.',
  'server gone':
    'Killed after the carrier booked. Its lease lapses in 3 seconds; then Retry asks the carrier.',
}
const RECONCILED = 'Reconciled: Engang asked the carrier, found the booking and stored it as the response.'
const MEMORY_CRASH =
  'Killed after the carrier booked, and the record died with it. Retry will book a second parcel.'

function labelOf(traces: readonly Trace[]): string {
  const last = traces.at(-1)
  return last ? outcomeOf(last).label : 'not sent'
}

function ran(traces: readonly Trace[]): string {
  const runs = traces.filter((trace) => outcomeOf(trace).tone === 'ran').length
  return runs === 1 ? 'once' : `${runs} times`
}

async function book(session: Session, shipment: Shipment, options: Partial<Call> = {}): Promise<string> {
  const { key, order: body } = Object.assign(shipment, { sent: true, outcome: undefined })
  const traces = await call(session, { method: 'POST', path: '/api/parcels', key, body, ...options })
  const label = labelOf(traces)
  shipment.parcelId = traces.at(-1)?.json.id ?? shipment.parcelId
  shipment.outcome = label
  const reconciled = shipment.unfinished && label === 'replayed'
  shipment.unfinished =
    label === 'failed' || label === 'server gone' || (shipment.unfinished && !shipment.parcelId)
  if (reconciled) return RECONCILED
  if (label === 'server gone' && session.store === 'memory') return MEMORY_CRASH
  return STORIES[label] ?? `The outcome: ${label}.`
}

function bookWeighing(session: Session, shipment: Shipment, weightKg: number): Promise<string> {
  return book(session, shipment, { body: { ...shipment.order, weightKg } })
}

/** The key is derived from the request, so a second click is a retry. */
async function callOnParcel(session: Session, method: Call['method'], suffix: string): Promise<string> {
  const path = `/api/parcels/${session.shipment.parcelId}${suffix}`
  const label = labelOf(await call(session, { method, path, key: await deriveKey(method, path) }))
  if (label === 'ran') return 'Done. Click again to see it replayed.'
  return label === 'replayed'
    ? 'Replayed from the store: the carrier was not called.'
    : `The outcome: ${label}.`
}

async function burst(session: Session): Promise<string> {
  const shipment = session.next()
  const entry = entryFor(session, 'POST /api/parcels')
  const traces: Trace[] = []
  const onTrace = (trace: Trace): void => {
    traces.push(trace)
    entry.showAll(traces)
  }
  await Promise.all(Array.from({ length: BURST }, () => book(session, shipment, { onTrace })))
  return `${traces.length} requests with one key, and the handler ran ${ran(traces)}.`
}

async function webhook(session: Session): Promise<string> {
  const { account, binding, store } = session
  const query = new URLSearchParams({ account, binding, store, event: `evt_${crypto.randomUUID()}` })
  const traces: Trace[] = []
  for (const number of [1, 2, 3]) {
    const entry = entryFor(session, `Webhook, delivery ${number}`)
    const delivery = await trace(new Request(`/control/webhook?${query}`, { method: 'POST' }))
    entry.show(delivery)
    traces.push(delivery)
  }
  return `One event was delivered 3 times, and its handler, which texts the recipient, ran ${ran(traces)}.`
}

/** What each button does, by its `data-action`. */
export const ACTIONS: Record<string, Action> = {
  send: { intent: 'Booking…', run: (session) => book(session, session.next()) },
  retry: {
    intent: 'Sending the same order with the same key…',
    needs: 'sent',
    run: (session) => book(session, session.shipment, { retries: 5 }),
  },
  change: {
    intent: 'Sending 5 kg with the same key…',
    needs: 'sent',
    run: (session) => bookWeighing(session, session.shipment, 5),
  },
  invalid: {
    intent: 'Sending a parcel of −1 kg…',
    run: (session) => bookWeighing(session, session.next(), -1),
  },
  burst: { intent: `Sending one new order ${BURST} times…`, run: burst },
  skip: {
    intent: 'Moving the clock…',
    async run({ shipment }) {
      await control('POST', 'skip-day')
      shipment.outcome = undefined
      return 'It is 24 hours later. A key lasts that long, so a retry now counts as a new booking.'
    },
  },
  lose: {
    intent: 'Cutting the connection after the booking. The client retries by itself…',
    run: (session) => book(session, session.next(), { fault: 'lose-response', retries: 5 }),
  },
  silence: {
    intent: 'The carrier books, and hangs up without a reply…',
    run: (session) => book(session, session.next(), { fault: 'lose-carrier-reply' }),
  },
  crash: {
    intent: 'The carrier books, and then the server gets kill -9…',
    run: (session) => book(session, session.next(), { fault: 'crash' }),
  },
  label: {
    intent: 'Buying a label…',
    needs: 'parcelId',
    run: (session) => callOnParcel(session, 'POST', '/label'),
  },
  cancel: { intent: 'Cancelling…', needs: 'parcelId', run: (session) => callOnParcel(session, 'DELETE', '') },
  webhook: { intent: 'The carrier is delivering an event…', needs: 'parcelId', run: webhook },
}

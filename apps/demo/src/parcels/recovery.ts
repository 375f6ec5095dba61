import type { Doubt, Verdict } from '@engang/core'
import type { ReplyInit } from '@engang/core/http'
import { Order } from './order.ts'
import { carrier, now } from './services.ts'

/** Longer than the carrier's time-out, and than our clock and the carrier's can differ. */
const MARGIN_MS = 60_000

/** The `meta` of a booking: stored before the carrier is called, so that it outlives a crash. */
export function referenceOf(body: unknown): string | undefined {
  return Order.safeParse(body).data?.reference
}

/** The `recover` of a booking: asks the carrier whether an attempt that never finished got through. */
export async function findBooking({ scope, meta, startedAt }: Doubt): Promise<Verdict<ReplyInit>> {
  // An invalid order never reaches the carrier.
  if (typeof meta !== 'string') return 'rerun'
  const parcel = await carrier.find(scope, meta, startedAt - MARGIN_MS)
  if (parcel)
    return { value: { status: 201, headers: { location: `/api/parcels/${parcel.id}` }, body: parcel } }
  // "Not found" proves nothing while the first request may still be on its way.
  return now() - startedAt > MARGIN_MS ? 'rerun' : 'unknown'
}

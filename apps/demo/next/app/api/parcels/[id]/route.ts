import { idempotency } from '@engang/next'
import { type ById, scope, unauthorized } from '#next/account.ts'
import { NO_SUCH_PARCEL } from '#parcels/carrier.ts'
import { carrier, once } from '#parcels/services.ts'

// Cancelling twice does no harm, so a cancellation that is in doubt may simply run again.
const idempotent = idempotency(once, { scope, recover: 'rerun' })

export const DELETE = idempotent(async (request, { params }: ById) => {
  const account = scope(request)
  if (!account) return unauthorized()
  const parcel = await carrier.cancel(account, (await params).id)
  return parcel ? Response.json(parcel) : Response.json(NO_SUCH_PARCEL, { status: 404 })
})

import { idempotency } from '@engang/next'
import { scope, unauthorized } from '#next/account.ts'
import { complaint, Order } from '#parcels/order.ts'
import { findBooking, referenceOf } from '#parcels/recovery.ts'
import { carrier, once } from '#parcels/services.ts'

const bodyOf = (request: Request): Promise<unknown> => request.json().catch(() => undefined)

const idempotent = idempotency(once, {
  scope,
  meta: async (request: Request) => referenceOf(await bodyOf(request.clone())),
  recover: findBooking,
})

export const POST = idempotent(async (request) => {
  const account = scope(request)
  if (!account) return unauthorized()
  const order = Order.safeParse(await bodyOf(request))
  if (!order.success) return Response.json(complaint(order.error), { status: 400 })
  const parcel = await carrier.book(account, order.data)
  return Response.json(parcel, { status: 201, headers: { location: `/api/parcels/${parcel.id}` } })
})

import { idempotency } from '@engang/next'
import { type ById, scope, unauthorized } from '#next/account.ts'
import { NO_SUCH_PARCEL } from '#parcels/carrier.ts'
import { carrier, once } from '#parcels/services.ts'

const idempotent = idempotency(once, { scope })

export const POST = idempotent(async (request, { params }: ById) => {
  const account = scope(request)
  if (!account) return unauthorized()
  const label = await carrier.buyLabel(account, (await params).id)
  if (!label) return Response.json(NO_SUCH_PARCEL, { status: 404 })
  return new Response(label, { status: 201, headers: { 'content-type': 'application/pdf' } })
})

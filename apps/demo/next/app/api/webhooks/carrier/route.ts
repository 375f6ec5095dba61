import { idempotency } from '@engang/next'
import { deliveries } from '#parcels/deliveries.ts'
import { carrier, once } from '#parcels/services.ts'

const idempotent = idempotency(once, deliveries)

export const POST = idempotent(async (request) => {
  await carrier.textRecipient(await request.json())
  return new Response(null, { status: 204 })
})

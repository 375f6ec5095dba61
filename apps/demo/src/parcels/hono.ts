import { idempotency } from '@engang/hono'
import { type Context, Hono } from 'hono'
import { accountOf, UNAUTHORIZED } from './account.ts'
import { NO_SUCH_PARCEL } from './carrier.ts'
import { deliveries } from './deliveries.ts'
import { complaint, Order } from './order.ts'
import { findBooking, referenceOf } from './recovery.ts'
import { carrier, once } from './services.ts'

const scope = (c: Context): string => c.var.account
const bodyOf = (c: Context): Promise<unknown> => c.req.json().catch(() => undefined)

export const app = new Hono<{ Variables: { account: string } }>()

app.post('/api/webhooks/carrier', idempotency(once, deliveries), async (c) => {
  await carrier.textRecipient(await c.req.json())
  return c.body(null, 204)
})

app.use(async (c, next) => {
  const account = accountOf(c.req.header('authorization'))
  if (!account) return c.json(UNAUTHORIZED, 401)
  c.set('account', account)
  return next()
})

app.post(
  '/api/parcels',
  idempotency(once, {
    scope,
    meta: async (c: Context) => referenceOf(await bodyOf(c)),
    recover: findBooking,
  }),
  async (c) => {
    const order = Order.safeParse(await bodyOf(c))
    if (!order.success) return c.json(complaint(order.error), 400)
    const parcel = await carrier.book(c.var.account, order.data)
    return c.json(parcel, 201, { location: `/api/parcels/${parcel.id}` })
  },
)

// Cancelling twice does no harm, so a cancellation that is in doubt may simply run again.
app.delete('/api/parcels/:id', idempotency(once, { scope, recover: 'rerun' }), async (c) => {
  const parcel = await carrier.cancel(c.var.account, c.req.param('id'))
  return parcel ? c.json(parcel) : c.json(NO_SUCH_PARCEL, 404)
})

app.post('/api/parcels/:id/label', idempotency(once, { scope }), async (c) => {
  const label = await carrier.buyLabel(c.var.account, c.req.param('id'))
  return label ? c.body(label, 201, { 'content-type': 'application/pdf' }) : c.json(NO_SUCH_PARCEL, 404)
})

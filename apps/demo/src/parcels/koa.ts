import { idempotency } from '@engang/koa'
import { bodyParser } from '@koa/bodyparser'
import Router from '@koa/router'
import Koa, { type Context } from 'koa'
import { accountOf, UNAUTHORIZED } from './account.ts'
import { type Delivered, NO_SUCH_PARCEL } from './carrier.ts'
import { deliveries } from './deliveries.ts'
import { complaint, Order } from './order.ts'
import { findBooking, referenceOf } from './recovery.ts'
import { carrier, once } from './services.ts'

const scope = (ctx: Context): string => ctx.state.account

function send(ctx: Context, status: number, body: unknown): void {
  ctx.status = status
  ctx.body = body
}

const router = new Router({ prefix: '/api' })

// Engang comes before the parser here, since the signature is over the raw bytes.
router.post('/webhooks/carrier', idempotency(once, deliveries), bodyParser(), async (ctx) => {
  await carrier.textRecipient(ctx.request.body as Delivered)
  ctx.status = 204
})

router.use('/parcels', async (ctx, next) => {
  ctx.state.account = accountOf(ctx.get('authorization'))
  if (ctx.state.account) await next()
  else send(ctx, 401, UNAUTHORIZED)
})

router.post(
  '/parcels',
  bodyParser(),
  idempotency(once, { scope, meta: (ctx: Context) => referenceOf(ctx.request.body), recover: findBooking }),
  async (ctx) => {
    const order = Order.safeParse(ctx.request.body)
    if (!order.success) return send(ctx, 400, complaint(order.error))
    const parcel = await carrier.book(ctx.state.account, order.data)
    ctx.set('location', `/api/parcels/${parcel.id}`)
    send(ctx, 201, parcel)
  },
)

// Cancelling twice does no harm, so a cancellation that is in doubt may simply run again.
router.delete('/parcels/:id', idempotency(once, { scope, recover: 'rerun' }), async (ctx) => {
  const parcel = await carrier.cancel(ctx.state.account, String(ctx.params.id))
  send(ctx, parcel ? 200 : 404, parcel ?? NO_SUCH_PARCEL)
})

router.post('/parcels/:id/label', idempotency(once, { scope }), async (ctx) => {
  const label = await carrier.buyLabel(ctx.state.account, String(ctx.params.id))
  if (!label) return send(ctx, 404, NO_SUCH_PARCEL)
  ctx.type = 'pdf'
  send(ctx, 201, label)
})

export const app = new Koa().use(router.routes())

import { idempotency } from '@engang/express'
import express, { type Request } from 'express'
import { accountOf, UNAUTHORIZED } from './account.ts'
import { type Delivered, NO_SUCH_PARCEL } from './carrier.ts'
import { deliveries } from './deliveries.ts'
import { complaint, Order } from './order.ts'
import { findBooking, referenceOf } from './recovery.ts'
import { carrier, once } from './services.ts'

const scope = (req: Request): string => req.res?.locals.account

export const app = express()

// Engang comes before the parser here, since the signature is over the raw bytes.
app.post('/api/webhooks/carrier', idempotency(once, deliveries), express.json(), async (req, res) => {
  await carrier.textRecipient(req.body as Delivered)
  res.status(204).end()
})

app.use((req, res, next) => {
  res.locals.account = accountOf(req.get('authorization'))
  if (res.locals.account) next()
  else res.status(401).json(UNAUTHORIZED)
})
app.use(express.json())

app.post(
  '/api/parcels',
  idempotency(once, { scope, meta: (req: Request) => referenceOf(req.body), recover: findBooking }),
  async (req, res) => {
    const order = Order.safeParse(req.body)
    if (!order.success) return res.status(400).json(complaint(order.error))
    const parcel = await carrier.book(res.locals.account, order.data)
    return res.status(201).location(`/api/parcels/${parcel.id}`).json(parcel)
  },
)

// Cancelling twice does no harm, so a cancellation that is in doubt may simply run again.
app.delete('/api/parcels/:id', idempotency(once, { scope, recover: 'rerun' }), async (req, res) => {
  const parcel = await carrier.cancel(res.locals.account, String(req.params.id))
  return parcel ? res.json(parcel) : res.status(404).json(NO_SUCH_PARCEL)
})

app.post('/api/parcels/:id/label', idempotency(once, { scope }), async (req, res) => {
  const label = await carrier.buyLabel(res.locals.account, String(req.params.id))
  return label ? res.status(201).type('pdf').send(label) : res.status(404).json(NO_SUCH_PARCEL)
})

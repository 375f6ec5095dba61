import { idempotency } from '@engang/fastify'
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify'
import { accountOf, UNAUTHORIZED } from './account.ts'
import { type Delivered, NO_SUCH_PARCEL } from './carrier.ts'
import { deliveries } from './deliveries.ts'
import { complaint, Order } from './order.ts'
import { findBooking, referenceOf } from './recovery.ts'
import { carrier, once } from './services.ts'

type ById = { Params: { id: string } }

const scope = (request: FastifyRequest): string => request.getDecorator('account')

// Each group of routes is a plugin, so that it has options of its own.

async function webhooks(app: FastifyInstance): Promise<void> {
  await app.register(idempotency(once, deliveries))
  app.post<{ Body: Delivered }>('/api/webhooks/carrier', async (request, reply) => {
    await carrier.textRecipient(request.body)
    return reply.code(204).send()
  })
}

async function bookings(app: FastifyInstance): Promise<void> {
  const meta = (request: FastifyRequest): unknown => referenceOf(request.body)
  await app.register(idempotency(once, { scope, meta, recover: findBooking }))
  app.post('/api/parcels', async (request, reply) => {
    const order = Order.safeParse(request.body)
    if (!order.success) return reply.code(400).send(complaint(order.error))
    const parcel = await carrier.book(scope(request), order.data)
    return reply.code(201).header('location', `/api/parcels/${parcel.id}`).send(parcel)
  })
}

async function cancellations(app: FastifyInstance): Promise<void> {
  // Cancelling twice does no harm, so a cancellation that is in doubt may simply run again.
  await app.register(idempotency(once, { scope, recover: 'rerun' }))
  app.delete<ById>('/api/parcels/:id', async (request, reply) => {
    const parcel = await carrier.cancel(scope(request), request.params.id)
    return parcel ?? reply.code(404).send(NO_SUCH_PARCEL)
  })
}

async function labels(app: FastifyInstance): Promise<void> {
  await app.register(idempotency(once, { scope }))
  app.post<ById>('/api/parcels/:id/label', async (request, reply) => {
    const label = await carrier.buyLabel(scope(request), request.params.id)
    return label ? reply.code(201).type('application/pdf').send(label) : reply.code(404).send(NO_SUCH_PARCEL)
  })
}

async function parcels(app: FastifyInstance): Promise<void> {
  app.decorateRequest('account', '')
  app.addHook('onRequest', async (request, reply) => {
    const account = accountOf(request.headers.authorization)
    if (!account) return reply.code(401).send(UNAUTHORIZED)
    request.setDecorator('account', account)
  })
  app.register(bookings).register(cancellations).register(labels)
}

export const app = Fastify()
app.register(webhooks).register(parcels)

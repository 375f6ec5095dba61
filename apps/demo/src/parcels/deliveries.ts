import { webhook } from '@engang/core/http'
import { carrier } from './services.ts'

/** The options that handle each of the carrier's events once, on any binding. */
export const deliveries = webhook({
  name: 'carrier',
  eventId: ({ body }) => body.id,
  verify: ({ rawBody, header }) => carrier.hasSigned(rawBody, header('carrier-signature')),
})

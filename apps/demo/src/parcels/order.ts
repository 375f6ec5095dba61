import { z } from 'zod'

/** A merchant's request to ship one parcel. `reference` is the merchant's own order number. */
export const Order = z.object({
  reference: z.string().min(1).max(64),
  to: z.string().min(1).max(64),
  weightKg: z.number().positive().max(30),
})
export type Order = z.infer<typeof Order>

/** The body of a 400. That status frees the key, so the client can correct the order and send it again. */
export function complaint(error: z.ZodError): { error: string } {
  return {
    error: error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`).join('; '),
  }
}

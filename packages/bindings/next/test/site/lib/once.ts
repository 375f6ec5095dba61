import { createOnce } from '@engang/core'
import { memoryStore } from '@engang/memory'
import { idempotency } from '@engang/next'

export const once = createOnce({ store: memoryStore() })
export const idempotent = idempotency(once, {
  scope: (request) => request.cookies.get('client')?.value ?? 'acme',
})

/** New each time that Next.js evaluates this module. */
export const evaluation = crypto.randomUUID()

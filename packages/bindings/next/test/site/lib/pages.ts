import { idempotency } from '@engang/next/pages'
import { once } from './once.ts'

export const idempotent = idempotency(once, { scope: (req) => req.cookies.client ?? 'acme' })

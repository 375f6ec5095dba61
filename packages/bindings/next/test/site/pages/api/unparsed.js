import { text } from 'node:stream/consumers'
import { idempotent } from '../../lib/pages.ts'

export const config = { api: { bodyParser: false } }

export default idempotent(async (req, res) => res.json({ run: crypto.randomUUID(), body: await text(req) }))

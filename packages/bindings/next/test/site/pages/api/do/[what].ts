import { getAttempt } from '@engang/next/pages'
import type { NextApiRequest, NextApiResponse } from 'next'
import { idempotent } from '../../../lib/pages.ts'

export default idempotent(
  async (req: NextApiRequest, res: NextApiResponse<{ run: string; body: unknown }>) => {
    const run = crypto.randomUUID()
    if (req.query.what === 'throw') throw Object.assign(new Error('No such parcel.'), { statusCode: 404 })
    if (req.query.what === 'late') setImmediate(() => res.status(201).json({ run, body: req.body }))
    else res.status(201).json({ run: await getAttempt(req).step('book', () => run), body: req.body })
  },
)

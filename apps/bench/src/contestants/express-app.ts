import { createServer, type Server } from 'node:http'
import type { RequestHandler } from 'express'
import { book } from '../order.ts'

/** More than the largest body that is sent. */
export const BODY_LIMIT = 16 * 2 ** 20

/** The one Express app that every contestant guards. */
export async function expressApp(guard: RequestHandler | undefined, unparsed = false): Promise<Server> {
  const { default: express } = await import('express')
  const parser = express.json({ limit: BODY_LIMIT })
  const app = express()
  app.use(inOrder(parser, guard, unparsed))
  app.post('/orders', (req, res) => {
    res.status(201).json(book(req.body))
  })
  return createServer(app)
}

/** A body parser and a guard, in the order that they are mounted. */
export function inOrder<Middleware>(
  parser: Middleware,
  guard: Middleware | undefined,
  unparsed = false,
): Middleware[] {
  if (!guard) return [parser]
  return unparsed ? [guard, parser] : [parser, guard]
}

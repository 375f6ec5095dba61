import { type Request, Router } from 'express'
import { oneOf, Refusal, whenReady } from './choice.ts'
import type { Lineup, Member } from './lineup.ts'
import type { Matrix } from './matrix.ts'
import { type Delivered, sign } from './parcels/carrier.ts'
import { type Playground, twinOf } from './playground.ts'
import { type Availability, BINDING_NAMES, type Overview, STORE_NAMES } from './protocol.ts'

function wordOf({ query }: Request, name: string): string {
  const value = query[name]
  if (typeof value === 'string' && /^[\w.-]{1,128}$/.test(value)) return value
  throw new Refusal(400, `The query needs \`${name}\`: 1 to 128 characters of A-Z a-z 0-9 . _ -`)
}

/** What the page asks of the demo itself, as opposed to the parcel API. */
export function control(lineup: Lineup, playground: Playground, matrix: Matrix): Router {
  const routes = Router()

  function availabilityOf<Name extends Member>(names: Name[]): Record<Name, Availability> {
    const entries = names.map((name) => [name, lineup.availabilityOf(name)])
    return Object.fromEntries(entries)
  }

  routes.get('/overview', (_req, res) => {
    const [bindings, stores] = [availabilityOf(BINDING_NAMES), availabilityOf(STORE_NAMES)]
    res.json({ bindings, stores, cells: matrix.cells } satisfies Overview)
  })

  routes.post('/matrix', (_req, res) => {
    void matrix.run()
    res.sendStatus(202)
  })

  routes.get('/playground', async (req, res) => {
    const store = await whenReady(lineup, oneOf('store', req.query.store, STORE_NAMES))
    res.json(await playground.snapshot(store, wordOf(req, 'account'), wordOf(req, 'key')))
  })

  routes.post('/skip-day', async (_req, res) => {
    await playground.skipDay()
    res.sendStatus(204)
  })

  // Has the carrier deliver an event, and its twin with no id. Answers with what the API told the carrier.
  routes.post('/webhook', async (req, res) => {
    const account = wordOf(req, 'account')
    const route = { 'demo-binding': wordOf(req, 'binding'), 'demo-store': wordOf(req, 'store') }
    const deliver = (event: Delivered): Promise<Response> => {
      const body = JSON.stringify(event)
      const signature = sign(playground.carrier.secret, body)
      const headers = { ...route, 'content-type': 'application/json', 'carrier-signature': signature }
      return fetch(`${playground.url}/api/webhooks/carrier`, { method: 'POST', headers, body })
    }
    const [answer] = await Promise.all([
      deliver({ id: wordOf(req, 'event'), account }),
      deliver({ account: twinOf(account) }),
    ])
    res.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text())
  })

  return routes
}

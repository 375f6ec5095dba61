import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http'
import { buffer } from 'node:stream/consumers'
import type { Request, RequestHandler, Response } from 'express'
import { oneOf, Refusal, whenReady } from './choice.ts'
import type { HostProcess } from './host-process.ts'
import type { Lineup } from './lineup.ts'
import { accountOf } from './parcels/account.ts'
import { type Playground, twinOf } from './playground.ts'
import { BINDING_NAMES, FAULTS, type Fault, STORE_NAMES } from './protocol.ts'

interface Answer {
  readonly head: IncomingMessage
  readonly body: Buffer
}

/** Sends a copy of the request on, as a load balancer would. Gives nothing if the server died before it answered. */
async function forward(
  url: string,
  req: Request,
  changes: OutgoingHttpHeaders = {},
): Promise<Answer | undefined> {
  // Their origin has been checked here, and the host would take ours for a foreign one.
  const given = { ...req.headers, host: undefined, origin: undefined, ...changes }
  const headers = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined))
  try {
    const head = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { method: req.method, path: req.originalUrl, headers, agent: false }, resolve)
        .on('error', reject)
        .end(req.body)
    })
    return { head, body: await buffer(head) }
  } catch {
    return undefined
  }
}

/** Sets a fault off once the carrier has booked for these accounts. Returns what calls it off, for each. */
function arm(
  { carrier }: Playground,
  fault: Fault | undefined,
  accounts: string[],
  host: HostProcess,
): (() => void)[] {
  if (fault !== 'crash' && fault !== 'lose-carrier-reply') return []
  let awaited = accounts.length
  return accounts.map((account) =>
    carrier.interceptNext(account, (reply) => {
      if (fault === 'lose-carrier-reply') reply.destroy()
      else if (--awaited === 0) void host.kill()
    }),
  )
}

function relay({ head, body }: Answer, res: Response): void {
  res.writeHead(head.statusCode ?? 502, head.rawHeaders).end(body)
}

/** Breaks off inside the response. A browser would resend by itself a request that got no byte at all. */
function lose(res: Response): void {
  res.writeHead(200, { 'content-length': 2 }).write(' ', () => res.destroy())
}

/**
 * The way to the parcel API. `Demo-Binding` and `Demo-Store` choose the server, `Demo-Fault` breaks something on
 * the way, and `Demo-Twin` also sends the request with no key, under the twin account.
 */
export function gateway(lineup: Lineup, playground: Playground): RequestHandler {
  return async (req, res) => {
    const binding = oneOf('Demo-Binding', req.get('demo-binding') ?? 'express', BINDING_NAMES)
    const store = oneOf('Demo-Store', req.get('demo-store') ?? 'memory', STORE_NAMES)
    const fault = req.get('demo-fault') ? oneOf('Demo-Fault', req.get('demo-fault'), FAULTS) : undefined
    const host = playground.hostOf(await whenReady(lineup, store))
    const url = await host.urlOf(await whenReady(lineup, binding))

    const account = accountOf(req.get('authorization'))
    const twin = account && req.get('demo-twin') ? twinOf(account) : undefined
    const accounts = [account, twin].filter((name) => name !== undefined)
    const disarm = arm(playground, fault, accounts, host)
    const keyless =
      twin && forward(url, req, { authorization: `Bearer ${twin}`, 'idempotency-key': undefined })
    const answer = await forward(url, req)
    if (fault) await keyless
    for (const callOff of disarm) callOff()

    if (!answer) throw new Refusal(502, 'The API server went away before it answered.')
    if (fault === 'lose-response') lose(res)
    else relay(answer, res)
  }
}

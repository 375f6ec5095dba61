import express, { type ErrorRequestHandler } from 'express'
import { control } from './control.ts'
import { gateway } from './gateway.ts'
import { Lineup } from './lineup.ts'
import { HOST, serveLoopback } from './loopback.ts'
import { Matrix, type Selection } from './matrix.ts'
import { pageFiles } from './page-files.ts'
import { Playground } from './playground.ts'

export interface DemoOptions {
  /** Default: any free port. */
  readonly port?: number
  /** How long the carrier takes to answer a booking. Default: 700, long enough to watch. */
  readonly carrierLatencyMs?: number
  /** Default: every case in every cell. */
  readonly select?: Selection
}

export interface Demo {
  readonly url: string
  readonly lineup: Lineup
  readonly playground: Playground
  readonly matrix: Matrix
  /** Ends all that the demo started. */
  stop(): Promise<void>
}

const answerError: ErrorRequestHandler = (error, _req, res, _next) => {
  res.status(error.status ?? 500).json({ error: error.message })
}

/** Resolves as soon as the page is served. The databases and Next.js join later. */
export async function startDemo({ port, carrierLatencyMs = 700, select }: DemoOptions = {}): Promise<Demo> {
  const app = express()
    .disable('x-powered-by')
    .use(await pageFiles())
  // First, so that a port that is taken leaves nothing to stop.
  const listening = await serveLoopback(app, port)
  const url = `http://${HOST}:${listening.port}`
  const lineup = new Lineup()
  const playground = new Playground(lineup, url, carrierLatencyMs)
  const matrix = new Matrix(lineup, playground, select)

  app.all('/api/*path', express.raw({ type: () => true, inflate: false }), gateway(lineup, playground))
  app.use('/carrier', playground.carrier.routes)
  app.use('/control', control(lineup, playground, matrix))
  app.use(answerError)

  async function stop(): Promise<void> {
    listening.server.close().closeAllConnections()
    await Promise.all([playground.stop(), matrix.stop()])
    await lineup.stop()
  }

  return { url, lineup, playground, matrix, stop }
}

import { createRequire } from 'node:module'
import { launch } from './launch.ts'
import { HOST } from './port.ts'
import { findProgram } from './program.ts'
import type { SingleServer } from './server.ts'

/** How to run dynalite. */
export interface DynaliteOptions {
  /** Keeps tables on disk, so that they survive `restart`. Default `false`. */
  readonly persistent?: boolean
}

/** What `new DynamoDBClient` needs to reach an emulator. */
export interface DynamodbConfig {
  endpoint: string
  region: string
  credentials: { accessKeyId: string; secretAccessKey: string }
}

function url(port: number): string {
  return `http://${HOST}:${port}`
}

/** Starts dynalite in a process of its own: a quick DynamoDB emulator, without TTL calls or transactions. */
export function startDynalite({ persistent }: DynaliteOptions = {}): Promise<SingleServer> {
  const cli = createRequire(import.meta.url).resolve('dynalite/cli.js')
  const settings = ['--createTableMs', '50', '--deleteTableMs', '50', '--updateTableMs', '50']
  return launch({
    prepare: (port) => ({
      program: process.execPath,
      args: [
        cli,
        '--host',
        HOST,
        '--port',
        `${port}`,
        ...settings,
        ...(persistent ? ['--path', 'data'] : []),
      ],
    }),
    url,
    ready: /Dynalite listening/,
  })
}

/** Starts moto: a slow DynamoDB emulator that has the calls dynalite lacks. It forgets all on `restart`. */
export async function startMoto(): Promise<SingleServer> {
  const program = await findProgram('moto_server', 'moto')
  return launch({
    prepare: (port) => ({ program, args: ['-H', HOST, '-p', `${port}`] }),
    url,
    ready: /Running on/,
  })
}

/** Client settings for an emulator, complete enough that the AWS SDK looks nowhere else for any. */
export function dynamodbConfig(endpoint: string): DynamodbConfig {
  return { endpoint, region: 'us-east-1', credentials: { accessKeyId: 'local', secretAccessKey: 'local' } }
}

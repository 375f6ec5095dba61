import { randomUUID } from 'node:crypto'
import {
  fromEnvironment,
  type Server,
  startDynalite,
  startMongo,
  startPostgres,
  startRedis,
} from '@engang/servers'
import { buildNext, removeNextBuild } from './next-build.ts'
import { ping, type UrlVariable } from './ping.ts'
import {
  type Availability,
  BINDING_NAMES,
  type BindingName,
  STORE_NAMES,
  type StoreName,
} from './protocol.ts'

type Database = Pick<Server, 'url' | 'stop'>

/** A binding or a store. */
export type Member = BindingName | StoreName

async function givenOrStarted(variable: UrlVariable, start: () => Promise<Server>): Promise<Database> {
  await ping(variable)
  return fromEnvironment(variable, start)
}

const DATABASES: Record<StoreName, () => Promise<Database>> = {
  memory: async () => ({ url: '', stop: async () => {} }),
  redis: () => givenOrStarted('REDIS_URL', startRedis),
  mongodb: () => givenOrStarted('MONGODB_URL', () => startMongo({ members: 0 })),
  dynamodb: () => startDynalite(),
  postgres: () => givenOrStarted('POSTGRES_URL', startPostgres),
}

const HOW_TO_GET =
  'Put the server on PATH, or install micromamba, or run `docker compose up -d` and set the URLs in compose.yaml.'

function unavailable(error: Error & { code?: string }): Availability {
  if (error.code === 'program-missing') return { status: 'missing', reason: HOW_TO_GET }
  return { status: 'failed', reason: error.message }
}

/** The bindings and stores of one run. Each joins when it is ready, so that nothing waits for the slowest. */
export class Lineup {
  readonly nextDist = `.next/${randomUUID()}`
  readonly #availability = new Map<Member, Availability>()
  readonly #joining = new Map<Member, Promise<void>>()
  readonly #databases = new Map<StoreName, Database>()
  readonly #stopping = new AbortController()

  constructor() {
    for (const store of STORE_NAMES) {
      this.#join(store, async () => this.#databases.set(store, await DATABASES[store]()))
    }
    for (const binding of BINDING_NAMES) {
      this.#join(binding, async () => binding === 'next' && buildNext(this.nextDist, this.#stopping.signal))
    }
  }

  availabilityOf(member: Member): Availability {
    return this.#availability.get(member) ?? { status: 'starting' }
  }

  /** Resolves once the member is ready, or is known not to come. */
  async settled(member: Member): Promise<Availability> {
    await this.#joining.get(member)
    return this.availabilityOf(member)
  }

  urlOf(store: StoreName): string {
    return this.#databases.get(store)?.url ?? ''
  }

  /** A database that is still starting ends with this process. */
  async stop(): Promise<void> {
    this.#stopping.abort()
    await Promise.all(Array.from(this.#databases.values(), (database) => database.stop()))
    await this.settled('next')
    await removeNextBuild(this.nextDist)
  }

  #join(member: Member, start: () => Promise<unknown>): void {
    const joining = start().then((): Availability => ({ status: 'ready' }), unavailable)
    this.#joining.set(
      member,
      joining.then((availability) => void this.#availability.set(member, availability)),
    )
  }
}

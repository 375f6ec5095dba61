/** A running server. */
export interface Server {
  /** What its driver connects to. */
  readonly url: string
  /** Ends it and removes its data. Safe to call twice. */
  stop(): Promise<void>
  /** `kill -9`, then a new start on the same port and data. Resolves when it serves again. */
  restart(): Promise<void>
}

/** A server on one port, which a proxy can stand in front of. */
export interface SingleServer extends Server {
  readonly port: number
}

/** Several processes that serve as one. `url` reaches the whole; `stop` and `restart` act on all of them. */
export interface ServerGroup extends Server {
  /** The first member's port. */
  readonly port: number
  readonly members: readonly SingleServer[]
}

interface GroupPlan {
  readonly size: number
  startMember(): Promise<SingleServer>
  url(members: readonly SingleServer[]): string
  /** Introduces the members to each other, once. */
  join(members: readonly SingleServer[]): Promise<void>
  /** Resolves when the group takes writes. */
  ready(members: readonly SingleServer[]): Promise<void>
}

/** Starts a group, or stops what it started and throws. */
export async function startGroup(plan: GroupPlan): Promise<ServerGroup> {
  const starts = await Promise.allSettled(Array.from({ length: plan.size }, plan.startMember))
  const members = starts.flatMap((start) => (start.status === 'fulfilled' ? [start.value] : []))
  const [first] = members

  async function stop(): Promise<void> {
    await Promise.all(members.map((member) => member.stop()))
  }

  async function restart(): Promise<void> {
    await Promise.all(members.map((member) => member.restart()))
    await plan.ready(members)
  }

  try {
    const failed = starts.find((start) => start.status === 'rejected')
    if (failed || !first) throw failed?.reason
    await plan.join(members)
    await plan.ready(members)
    return { url: plan.url(members), port: first.port, members, stop, restart }
  } catch (error) {
    await stop()
    throw error
  }
}

/**
 * The server that an environment variable names, which is never stopped; without one, a new server.
 * @example const redis = await fromEnvironment('REDIS_URL', startRedis)
 */
export async function fromEnvironment(
  variable: 'REDIS_URL' | 'MONGODB_URL' | 'POSTGRES_URL',
  start: () => Promise<Server>,
): Promise<Pick<Server, 'url' | 'stop'>> {
  const url = process.env[variable]
  return url ? { url, stop: async () => {} } : start()
}

/** Long enough for a machine that is also building Next.js. */
const TIMEOUT_MS = 5_000

/** By the variable that names it: asks a server one question, through its driver, and hangs up. */
const PINGS = {
  async REDIS_URL(url: string): Promise<void> {
    const { Redis } = await import('ioredis')
    const redis = new Redis(url, { connectTimeout: TIMEOUT_MS, commandTimeout: TIMEOUT_MS })
    // The command would wait for a reconnection. Only the event has the cause.
    await new Promise((resolve, reject) => redis.on('error', reject).ping().then(resolve, reject)).finally(
      () => redis.disconnect(),
    )
  },
  async MONGODB_URL(url: string): Promise<void> {
    const { MongoClient } = await import('mongodb')
    const client = new MongoClient(url, { serverSelectionTimeoutMS: TIMEOUT_MS })
    await client
      .db()
      .command({ ping: 1 })
      .finally(() => client.close())
  },
  async POSTGRES_URL(url: string): Promise<void> {
    const { Client } = await import('pg')
    const client = new Client({ connectionString: url, connectionTimeoutMillis: TIMEOUT_MS })
    await client.connect()
    await client.end()
  },
}

export type UrlVariable = keyof typeof PINGS

/** Rejects if the variable is set and its server does not answer. The URL is not quoted: it may hold a password. */
export async function ping(variable: UrlVariable): Promise<void> {
  const url = process.env[variable]
  if (!url) return
  await PINGS[variable](url).catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      `${variable} leads to no working server (${error.message || error.code}). Correct it or unset it.`,
    )
  })
}

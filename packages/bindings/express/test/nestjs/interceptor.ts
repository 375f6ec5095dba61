import type { Once } from '@engang/core'
import { exchangeOf } from '@engang/core/http'
import { type IdempotencyOptions, idempotency } from '@engang/express'
import { HttpException, type NestInterceptor } from '@nestjs/common'
import { tap } from 'rxjs'

export function idempotencyInterceptor(once: Once, options: IdempotencyOptions): NestInterceptor {
  const middleware = idempotency(once, options)
  return {
    async intercept(context, next) {
      if (context.getType() !== 'http') return next.handle()
      const http = context.switchToHttp()
      const [request, response] = [http.getRequest(), http.getResponse()]
      // When Engang answers by itself, this never settles, so Nest sends nothing more.
      await new Promise<void>((resolve, reject) => {
        middleware(request, response, (error?: unknown) => (error ? reject(error) : resolve()))
      })
      const exchange = exchangeOf(request)
      return next.handle().pipe(
        tap({
          next: () => exchange?.answered(response.statusCode, response.getHeaders()),
          error: (error) => error instanceof HttpException || exchange?.threw(error),
        }),
      )
    },
  }
}

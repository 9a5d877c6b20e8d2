#include "base/threads.h"

#if defined(TMATH_NO_THREADS) || !HAS_ATOMICS

void threads_run(void (*task)(void *context, size_t i), void *context, size_t count, size_t threads)
{
    (void)threads;
    for (size_t i = 0; i < count; i++) {
        task(context, i);
    }
}

#else

#include <pthread.h>

typedef struct {
    void (*task)(void *context, size_t i);
    void *context;
    size_t count;
    size_t next; /* atomic; starting and joining the threads orders all else */
} task_queue;

static void *take_tasks(void *argument)
{
    task_queue *queue = argument;
    for (size_t i; (i = RELAXED_NEXT(queue->next)) < queue->count;) {
        queue->task(queue->context, i);
    }
    return NULL;
}

void threads_run(void (*task)(void *context, size_t i), void *context, size_t count, size_t threads)
{
    task_queue queue = {task, context, count, 0};
    pthread_t helpers[MP_MAX_THREADS];
    size_t started = 0;
    /* The helpers use this frame, so the caller may not be cancelled while it waits for them. */
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    threads = min_size(min_size(threads, count), MP_MAX_THREADS);
    while (started + 1 < threads &&
           pthread_create(&helpers[started], NULL, take_tasks, &queue) == 0) {
        started++;
    }
    take_tasks(&queue);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
    pthread_setcancelstate(cancel_state, &cancel_state);
}

#endif

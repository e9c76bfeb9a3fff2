/**
 * What a body does when steering does not get it on: passing places, vacancies and waiting. It runs on the calling
 * thread.
 */
@NullMarked
package dev.drover.crowd.internal.jams;

import org.jspecify.annotations.NullMarked;

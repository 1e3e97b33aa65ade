// The page tells a double press by its events' times. A test's presses are as far apart as a busy
// machine makes them, so the test sets those times itself.

/** Until the next reload, all clicks seem to come at one moment. Gives the function that moves it. */
export async function holdEventTime(page) {
  const setTime = (value) =>
    page.evaluate((time) => {
      Object.defineProperty(MouseEvent.prototype, 'timeStamp', { configurable: true, value: time });
    }, value);
  let now = await page.evaluate(() => Math.ceil(performance.now()) + 1000);
  await setTime(now);
  return (milliseconds) => setTime((now += milliseconds));
}

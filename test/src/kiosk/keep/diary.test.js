import { expect, test, vi } from 'vitest';
import { createDiary } from '../../../../src/kiosk/keep/diary.ts';

test('counts are kept for the last 400 days', () => {
  let day = 0;
  const diary = createDiary(() => new Date(2030, 0, day, 12).getTime(), vi.fn());
  for (day = 1; day <= 410; day++) for (const happening of ['visit', 'visit', 'take']) diary.count(happening);
  expect(Object.keys(diary.counts.value)).toHaveLength(400);
  expect(Object.entries(diary.counts.value)[0]).toEqual(['2030-01-11', { visit: 2, take: 1 }]);
});

test('a fault in every frame is one entry, and is seldom written', () => {
  let time = 0;
  const save = vi.fn();
  const diary = createDiary(() => time, save);
  for (; time < 60_000; time += 20) diary.log(new Error(`Bone ${time} is gone`));
  expect(diary.faults.value).toMatchObject([{ first: 0, last: 59_980, times: 3000 }]);
  expect(save).toHaveBeenCalledTimes(6);
});

test('the log is bounded, and takes anything', () => {
  const diary = createDiary(() => 0, vi.fn());
  for (let i = 1; i < 150; i++) diary.log('a'.repeat(i));
  for (const odd of [undefined, Object.create(null), 'b'.repeat(1e5)]) diary.log(odd);
  expect(diary.faults.value).toHaveLength(100);
  expect(diary.faults.value[0].message).toHaveLength(300);
});

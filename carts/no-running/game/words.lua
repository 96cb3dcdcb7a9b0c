--!strict
-- The story, as the player reads it.

local words = {}

-- By the name of the note's node in the level.
words.notes = {
  survey = {
    title = "BOROUGH SURVEYOR, 8 NOV 1997",
    text = "Elsie,\n\nFilm every room before they knock it down on Monday. The power is off, so do NOT let the "
      .. "turnstile lock behind you.\n\nIf it does, the mains switch is in the plant room. The key hangs on the "
      .. "attendant's chair, by the pool.\n\nYou grew up round there, didn't you?",
  },
  locker = {
    title = "LOST PROPERTY",
    text = "Left in locker 31:\n\n  1 bathing cap, red\n  1 duffel coat, age 7\n  1 pair of shoes, marked E.G.\n\n"
      .. "Brass tag not handed in.\n\nNo child goes home in November without her shoes. No one has come to claim them.",
  },
  register = {
    title = "REGISTER, FRIDAY 8 NOV 1974",
    text = "Bathers in, 31. Bathers out, 30.\n\nBlew the whistle at a little girl in a red cap. Running. I was "
      .. "sharper than I meant to be, and I have not seen her since.\n\nSomething is shining by the drain.\n\n"
      .. "Nobody goes home until the count is right.\n                    A. Pell, attendant",
  },
  stoker = {
    title = "TO WHOEVER HAS MY JOB NEXT",
    text = "Arthur dived for that child eleven times. The twelfth time he stayed down.\n\nWe drained the pool that "
      .. "night. No girl. No Arthur either. By morning the deep end had filled itself.\n\nI have locked the drain "
      .. "wheel in the office. Leave the mains OFF. When the lights are on he thinks we are open.",
  },
  inquest = {
    title = "EVENING POST: BATHS TO CLOSE",
    text = "No child has been reported missing, an inquest heard today.\n\nAsked whether a small girl, frightened "
      .. "of a telling-off, might have crawled out under the turnstile and run home, the manager agreed that it was "
      .. "possible.\n\n\"Then I wish she would come and say so,\" said Mrs Pell.",
  },
  watchman = {
    title = "NIGHT WATCHMAN'S LOG",
    text = "He is on the cameras again, doing his round. He hears running, and he sees a lamp a long way off. Put it "
      .. "out, get round a corner, and WALK.\n\nI don't think he is wicked. He only wants tag 31 to go through the "
      .. "turnstile. The drain valve is in the showers, but I never had the nerve.\n\nDo not look at camera 5.",
  },
} :: { [string]: { title: string, text: string } }

-- By stage.
words.goals = {
  key = "Find the plant room key, by the pool.",
  power = "Switch on the mains, in the plant room.",
  wheel = "The office by the foyer has unlocked.",
  drain = "Fit the wheel to the valve in the showers.",
  tag = "Something is shining in the deep end.",
  exit = "The turnstile. RUN.",
} :: { [string]: string }

words.ending = {
  "I was seven. He blew his whistle, and I dropped my tag in the deep end.",
  "I crawled under the turnstile and ran all the way home in my socks. I never told anyone.",
  "Thirty-one, Mr Pell. That's everybody.",
  "You can go home now.",
}

return words

- question: How do I update the firmware on my drone?
  golden: |
    Good idea to stay current. {1 Remove the propellers first}, {2? since the motors may spin briefly}. {3 Charge the battery above 50%.} {4 Tap Update in the Kestra app} and {5 keep the drone on until it beeps twice}. {6 Recalibrate the compass afterwards.} Happy flying!
  answers:
    - |
      **Before:** {1,3 props off, battery more than half full // !1 props on, battery more than half full // ~3 props off}.

      **During:** {4 press Update in Kestra}, and {5 don't power down before the double beep // ! power down before the double beep // ~ wait a bit}.

      **After:** {6 redo the compass calibration // ! redo the camera calibration}.

      {+ Make your first flight somewhere open.}
    - |
      {4 The Kestra app's Update button does the work // ! The controller's Home button does the work}, {1 but take the rotor blades off before pressing it // ! and you can take the rotor blades off after pressing it} and {3 have over 50% charge // ! have over 15% charge}. {5 Two beeps tell you it's safe to switch off.} {6 The compass then needs calibrating again. // ! The compass keeps its calibration, so that's all. // -} {+ Stable Wi-Fi helps. // ! Updates cost $9 outside the warranty.}
    - |
      1. {6 ! Recalibrate the compass.}
      2. {4 Tap Update in the Kestra app.}
      3. {5 Leave the drone on until it beeps twice.}
      4. {1 ! Now take off the propellers} and {3 ! charge the battery past 50%}.
- question: What are the cancellation charges for the cabin?
  golden: |
    | Notice | Refund |
    |---|---|
    | 30 days or more | {1 Full} |
    | 7 to 29 days | {2 50%} |
    | Under 7 days | {3 None} |

    {4 The cleaning fee is always refunded.} {5 You can change dates once for free.}
  answers:
    - |
      {3 Pull out in the final week and you get nothing back // ! Pull out in the final week and you get a quarter back}{4 , apart from the cleaning fee, which is returned in every case // ! , not even the cleaning fee // -}. {2 From 7 to 29 days ahead you lose half // ! From 7 to 29 days ahead you lose it all}, and {1 with at least 30 days to go, cancelling costs nothing // ~ earlier than that it's more generous}. {5 One change of dates is on the house. // ! Every change of dates is on the house.}
    - |
      - {1 30+ days out: 100% back // ! 60+ days out: 100% back, and no sooner}
      - {2 7–29 days out: half back}
      - {3 6 days or fewer: 0% back // ! 6 days or fewer: a voucher for the full amount}

      {4 Whenever you cancel, we return what you paid for cleaning.} {5 Rescheduling is free the first time. // ~ Rescheduling may be possible. // -} {+ Travel insurance is worth considering. // ! A $30 admin fee comes off all refunds.}
- question: What's the watering schedule for my plants?
  golden: |
    Lovely collection! {1 Water the fern twice a week}, {2 the monstera weekly} and {3 the cactus once a month}. {4 In winter, stop watering the cactus altogether.} {5? Ferns also enjoy a steamy bathroom.} Happy growing!
  answers:
    - |
      | Plant | Water |
      |---|---|
      | Cactus | {3 Monthly // ! Fortnightly}{4 ; none in winter // ! ; double in winter // -} |
      | Fern | {1 2× a week // ! Every 2 weeks // ~ Often} |
      | Monstera | {2 Every seven days // ! Every day} |
    - |
      {2 A weekly drink suits the monstera}, while {1 the fern wants two in that time // ! the fern wants half as many}. {3,4 The cactus gets one a month, except over winter, when it stays dry. // !4 The cactus gets one a month, and the same right through winter.} {+ Tip out any water left in the saucers. // !3 To be safe, just water all three weekly.}
    - |
      {3 ! Your cactus is the thirsty one, needing water twice a week.} {2 The monstera takes it weekly} and {1 ! the fern just monthly}. {4 ! Over winter, don't water the fern at all.}
- question: How should I lock out the conveyor before servicing?
  golden: |
    1. {1 Notify the operators.}
    2. {2 Shut down and isolate the power.}
    3. {3 Attach your own padlock and tag.}
    4. {4 Try the start button to prove it's dead.}

    {5 Only the person who fitted a lock may remove it.}
  answers:
    - |
      {1 Warn the people who run the line before you begin. // ! Tell the people who run the line once you've finished. // -} {2,3 Stop the belt, cut its supply and secure it with your personal lock and tag. // !3 Stop the belt, cut its supply and secure it with a colleague's lock and tag. // ~3 Stop the belt and cut its supply.} {4 Press Start as a test: nothing should move.} {5 Nobody but you takes your lock off. // ! Any supervisor can take your lock off.}
    - |
      | Step | Meaning |
      |---|---|
      | Tell | {1 Operators are informed} |
      | Isolate | {2 Machine off, energy disconnected // ! Machine paused, energy connected} |
      | Lock | {3 Your padlock plus your tag // ! Your padlock or your tag} |
      | Try | {4 Attempt a start to confirm no power // ~ Have a look around} |

      {5 Locks are removed by their owners alone.} {+ Keep the key in your pocket. // !3 For jobs under five minutes, a lock isn't necessary.}
- question: My video calls keep freezing. What can I do?
  golden: |
    That's frustrating! {1 Run a speed test; you need at least 3 Mbps upload.} {2 Switch to the 5 GHz band or use a cable.} {3 Pause cloud backups during calls.} {4 If it still freezes, turn off HD video.} {5? Microwaves can interfere too.} Hope your next call is smoother.
  answers:
    - |
      1. **Speed:** {1 test that your upload is 3 Mbps or better // ! test that your download is 3 Mbps or better, as upload is irrelevant // ~ test it}.
      2. **Link:** {2 go wired, or move to 5 GHz Wi-Fi // ! go wireless, and move to 2.4 GHz Wi-Fi}.
      3. **Background:** {3 put cloud backups on hold while you talk // ! schedule cloud backups for while you talk}.
      4. **Last resort:** {4 drop from HD to standard quality}.
    - |
      {4 Keep disabling HD as a fallback. // ! Keep enabling HD as a fallback. // -} Try these first: {3 stop backups syncing to the cloud mid-call}, {2 use Ethernet or the 5 GHz network // ~ improve your connection}, and {1 check with a speed test that upload isn't below 3 Mbps // ! check with a speed test that upload isn't below 30 Mbps}. {+ Closing spare tabs can't hurt. // ! You'll need the Pro plan for stable video.}
    - |
      {1 ~ Freezing video calls can have many causes, from speed to Wi-Fi to backups.} {2 ~ I'm sorry, but network troubleshooting is beyond my remit.} Please try your internet provider.
- question: What do the job statuses mean in the queue API?
  golden: |
    - `pending`: {1 waiting for a worker}; {2 can be cancelled}
    - `running`: {3 being processed}; {4 cannot be cancelled}
    - `failed`: {5 gave up after three attempts}
    - `done`: {6 result available for 24 hours}
  answers:
    - |
      {1 A job is `pending` until a worker picks it up}, and {3 `running` while the work happens}. {2,4 You can call it off in the first state but not the second. // !4 You can call it off in either state. // !2 You can't call it off in either state.} {5 Three unsuccessful tries make it `failed`. // ! One unsuccessful try makes it `failed`.} {6 Once it's `done`, you have a day to fetch the output. // ! Once it's `done`, you wait a day to fetch the output. // ~ Once it's `done`, it's finished.}
    - |
      | Status | Meaning | Cancel? |
      |---|---|---|
      | `done` | {6 Output kept 24 h // ! Output kept for ever} | n/a |
      | `failed` | {5 Abandoned after 3 tries // ! Stopped by the user} | n/a |
      | `running` | {3 In progress} | {4 No // ! Yes} |
      | `pending` | {1 Queued, no worker yet // ! Awaiting payment} | {2 Yes} |

      {+ Polling every few seconds is usually enough.}
- question: What does the restaurant bill come to?
  golden: |
    Let me read it for you. {1 Food is €64} and {2 drinks are €22}. {3 A 10% service charge of €8.60 is already included} in {4 the total of €94.60}. {5 It says cash only.} {6? Your server was Matteo.} Hope it was tasty!
  answers:
    - |
      {4 You owe €94.60 // ! You owe €96.40}, {5 and they don't take anything but cash // ! and they don't take anything but cards}. {1,2 That's €22 of drinks and €64 of food // !2 That's €32 of drinks and €64 of food}, {3 with €8.60 (10%) for service built in // ! with €8.60 (10%) for service still to be added on top}. {+ Split two ways, it's €47.30 each.}
    - |
      - Drinks: {2 €22}
      - Food: {1 €64 // ! €46}
      - {3 Service, 10%: €8.60 // ! VAT, 10%: €8.60 // ~ Other charges}
      - **Total: {4 €94.60}**

      {5 Payment has to be in cash. // ! Payment can be by cash or card. // -} {6 Matteo looked after you. // -}
    - |
      {2 ! You spent €64 on drinks} and {1 ! €22 on food}. {3,4 Including the 10% service charge of €8.60, it's €94.60}, {5 payable in cash only}.
- question: How do I make pancakes?
  golden: |
    {1 Whisk 150 g flour, two eggs and 300 ml milk.} {2 Rest the batter for 20 minutes.} {3 Cook in a lightly buttered pan on medium heat}, {4 about a minute per side}. {5? The first one is always a bit wonky.} {6 It makes eight.}
  answers:
    - |
      **Ingredients** {6 (for 8) // ! (for 20) // -}: {1 300 ml milk, 2 eggs, 150 g flour, whisked together // ! 150 ml milk, 2 eggs, 300 g flour, whisked together // ~ milk, eggs and flour, whisked together}

      1. {2 Let it stand 20 min. // ! Use it at once, without standing.}
      2. {3 Heat a little butter over a medium flame. // ! Heat deep oil over a fierce flame.}
      3. {4 Give each side roughly 60 seconds.}
    - |
      {3,4 Each pancake takes a minute or so on either side, in a thinly buttered pan at medium heat. // !4 Each pancake takes five minutes or so on either side, in a thinly buttered pan at medium heat.} {2 Before frying, leave the batter for twenty minutes // ~ Before frying, prepare the batter}; {1 it's just a pair of eggs beaten with 150 g flour and 300 ml milk // ! it's just a pair of eggs beaten with 150 g flour and 300 ml water}. {6 You'll get eight.} {+ Lemon and sugar is the classic topping.}
- question: How does the performance review cycle work?
  golden: |
    Here's how it goes. {1 You write a self-review by 10 October.} {2 Three peers give feedback by 24 October}; {3 you choose them}. {4 Your manager meets you in November}, and {5 raises take effect in January}. {6? Many people keep a list of wins through the year.} You'll do great!
  answers:
    - |
      | When | What |
      |---|---|
      | {1 By Oct 10 | You assess yourself // ! By Oct 10 | Your manager assesses you} |
      | {2 By Oct 24 | Input from three colleagues // ! By Oct 24 | Input from five colleagues} {3 (your pick) // ! (HR's pick) // -} |
      | {4 November | One-to-one with your manager} |
      | {5 January | New pay starts // ! April | New pay starts} |
    - |
      {5 Any pay rise lands in January}, {4 following a November conversation with your manager // ! following a November conversation with the board}. Leading up to that, {1 your self-assessment is due October 10 // ~ there's a self-assessment}, and {2,3 three coworkers you nominate have until the 24th to comment // !3 three coworkers who are drawn at random have until October 24 to comment}. {+ Concrete examples help. // ! Everyone is guaranteed at least 3%.}
    - |
      {2 ! Peer feedback from three people is due by 10 October}, and {3 you pick who}. {1 ! Your self-review follows by 24 October.} {4 You see your manager in November} and {5 raises start in January}.
- question: What does the floor directory say?
  golden: |
    {1 The pharmacy is on the ground floor.} {2 Radiology is in the basement}, {3 cardiology on level 2} and {4 maternity on level 3}. {5 Level 3 is reached by the east lifts only.}
  answers:
    - |
      - **Level 3:** {4 Maternity // ! Oncology} {5 (east lifts are the sole way up) // ! (west lifts are the sole way up) // -}
      - **Level 2:** {3 Cardiology // ! Neurology}
      - **Ground:** {1 Pharmacy // ~ Various services}
      - **Basement:** {2 Radiology}
    - |
      {4,5 For maternity you have to take the east lifts to the third floor. // !5 For maternity you can take any lift to the third floor.} {3 The heart department is on the second // ! The heart department is on the first}. {1,2 You'll find the pharmacy at ground level, with radiology below it in the basement. // !2 You'll find the pharmacy at ground level, with radiology right beside it.} {+ Where do you need to get to?}

- question: Which bin does each thing go in?
  golden: |
    Thanks for sorting! The poster says:
    - {1 Blue: paper and cardboard}
    - {2 Yellow: cans and plastic bottles}
    - {3 Brown: food scraps}
    - {4 Batteries go to the reception desk, not in any bin}

    {5? The poster has a cartoon hedgehog in the corner.} Every bit helps!
  answers:
    - |
      {3 Leftover food belongs in the brown one // ! Leftover food belongs in the black one}, {1 card and paper in the blue}, and {2 tins and plastic bottles in the yellow // ! tins and glass bottles in the yellow // ~ tins in the yellow}. {4 Hand batteries in at reception. // ! Put batteries in with the tins. // -} {+ A quick rinse keeps smells down.}
    - |
      | Item | Goes to |
      |---|---|
      | Batteries | {4 Front desk // ! Brown bin} |
      | Cans, plastic bottles | {2 Yellow bin // ! Green bin} |
      | Cardboard, paper | {1 Blue bin // ~ Recycling} |
      | Food waste | {3 Brown bin} |

      {+ Anything you're unsure about? // ! Mistakes are fined £20.}
    - |
      {1 ! Blue takes cans and plastic bottles}, {2 ! yellow takes paper and cardboard}, and {3 brown takes food scraps}. {4 Batteries should be left at reception.}
- question: How do I release a new version of the package?
  golden: |
    1. {1 Bump the version in `pyproject.toml`.}
    2. {2 Merge to `main` and wait for CI to pass.}
    3. {3 Push a tag starting with `v`.} {4 The tag triggers publishing.}

    {5 A published version number can never be reused.}
  answers:
    - |
      {3,4 Publishing happens automatically when you push a `v…` tag. // !4 Publishing has to be run by hand after you push a `v…` tag. // !3 Publishing happens automatically when you push a `rel-…` tag.} Before tagging, {1 raise the number in `pyproject.toml` // ! raise the number in `README.md`} and {2 get it onto `main` with a green build // ! get it onto `main`, whatever the build says // ~ get it onto `main`}. {5 Each number is good for one release only. // -}
    - |
      - [ ] {1 New version set in `pyproject.toml`}
      - [ ] {2 Merged into `main`, checks passing // ! Merged into `develop`, checks passing}
      - [ ] {3 `v`-prefixed tag pushed // ~ Team notified}, {4 which kicks off the upload}

      {5 Made a mistake? You'll need a new number, as the old one is spent. // ! Made a mistake? Just publish again under the same number.} {+ A changelog entry is always appreciated. // ! Two maintainers must also sign the release.}
- question: What's the schedule for the server maintenance?
  golden: |
    Thanks for your patience. {1 The work is on Saturday 12 June, 22:00 to 02:00 UTC.} {2 The dashboard will be unavailable}, {3 the API will be read-only}, and {4 payments will run as normal}. {5? We're moving to faster database hardware.} Sorry for any inconvenience!
  answers:
    - |
      **Window:** {1 four hours from 10 pm UTC on Sat 12 June // ! four hours from 10 am UTC on Sat 12 June // ! four hours from 10 pm Eastern on Sat 12 June}

      | Service | Impact |
      |---|---|
      | Payments | {4 None // ! Paused} |
      | API | {3 No writes, reads OK // ! Fully down // ~ Some impact} |
      | Dashboard | {2 Offline} |
    - |
      {4 Payments won't be interrupted. // -} However, {1 between 22:00 UTC on Saturday, June 12 and 02:00 // ~ for part of the weekend} {2,3 you won't be able to open the dashboard or write through the API, though reading works // !2 you'll still be able to open the dashboard, while the API only allows reads}. {5 It's for a database upgrade. // -} {+ Schedule any big imports for another time. // ! Affected customers will receive a day's credit.}
    - |
      {1 It runs from 22:00 to 02:00 UTC on Saturday 12 June.} During that time {2 ! the dashboard is read-only}, {3 ! the API is unavailable} and {4 payments carry on as usual}.
- question: What does the tyre placard on my door say?
  golden: |
    {1 The front tyres need 33 psi} and {2 the rears 30 psi}. {3 Fully loaded, raise the rears to 38 psi.} {4 The spare takes 60 psi.} {5 Measure when the tyres are cold.}
  answers:
    - |
      | Tyre | psi |
      |---|---|
      | Spare | {4 60 // ! 30} |
      | Rear, normal | {2 30} |
      | Rear, full load | {3 38 // ! 28} |
      | Front | {1 33 // ! 43} |

      {5 These are cold readings. // ! These are readings for warm tyres. // -}
    - |
      {5 Before the tyres have warmed up // ! Straight after a long drive}, set {1,2 33 psi at the front and 30 at the back // !1 30 psi both at the front and at the back}. {3 With a full car, the back pair go up to 38. // ! With a full car, the front pair go up to 38. // ~ With a full car, add a bit more.} {4 Keep the spare at 60 psi.} {+ A monthly check is a good habit.}
- question: How do I clean the blades of my lawn mower?
  golden: |
    Good maintenance habit! {1 Disconnect the spark plug lead before anything else.} {2 Tip the mower with the air filter facing up}; {3? otherwise oil leaks into it}. {4 Scrape off the grass wearing thick gloves.} {5 Set it upright and reconnect the lead last.} Happy mowing!
  answers:
    - |
      1. {1 Pull the wire off the spark plug. // ! Make sure the wire is firmly on the spark plug. // ~ Switch it off.}
      2. {2 Lay it on its side, air filter skyward. // ! Lay it on its side, air filter to the ground.}
      3. {4 In heavy gloves, scrape away the clippings. // ! With bare hands, scrape away the clippings.}
      4. {5 Stand it back on its wheels, then refit the wire.}

      {+ An old paint scraper works well.}
    - |
      {1,5 The plug lead comes off first and doesn't go back until the mower is upright again at the end. // ~5 The plug lead comes off first.} In between, {2 tilt the machine so the air filter is on top // ~ tilt the machine} {3 (that keeps oil out of it) // -} and {4 remove the caked grass with a scraper and sturdy gloves}. {+ Look for nicks in the blade while you're there. // !1 For a quick clean, the lead can stay connected.}
    - |
      {2 Tip the mower over, air filter up}, and {4 scrape the blades in thick gloves}. {1 ! When they're clean, disconnect the spark plug lead}, {5 stand the mower up and reconnect it}.
- question: What do the streaming plans include?
  golden: |
    {1 Solo is $6 a month} for {2 one screen in HD}, {3 with ads}. {4 Duo is $11} for {5 two screens}, {6 ad-free}. {7 Household is $17} for {8 four screens in 4K}, and {9 is the only plan with downloads}.
  answers:
    - |
      | Plan | Monthly | Viewing | Notes |
      |---|---|---|---|
      | Household | {7 $17} | {8 4 screens, 4K // ! 6 screens, 4K} | {9 Offline downloads, exclusive to this plan // ! Offline downloads, as on every plan} |
      | Duo | {4 $11 // ! $13} | {5 2 screens} | {6 No adverts // ! Fewer adverts} |
      | Solo | {1 $6} | {2 1 screen, HD // ! 1 screen, SD} | {3 Has adverts} |
    - |
      {9 To download anything you need Household // ! To download anything you need Duo or above}, {7,8 which streams 4K to four devices for $17 a month // ~7 which streams 4K to four devices}. {4,5,6 Two people can watch without commercials on the $11 Duo.} {1,2,3 If you don't mind commercials, Solo gives a single HD stream for $6. // !3 With no commercials at all, Solo gives a single HD stream for $6.} {+ How many of you will be watching? // ! The first three months are half price.}
- question: How do I get a visitor into the office?
  golden: |
    Sure thing. {1 Register them in Lobbyist at least 24 hours ahead.} {2 They must show photo ID at reception} and {3 wear a red badge}. {4 You must escort them at all times.} {5 Visitors aren't allowed in the lab.} {6? The café on the second floor is a nice place to meet.} Have a good meeting!
  answers:
    - |
      **You**
      - {1 Add them to Lobbyist a day or more in advance // ! Add them to Lobbyist when they arrive}
      - {4 Stay with them throughout // ! Walk them to the lift, after which they can roam}
      - {5 Keep them out of the lab // -}

      **Your guest**
      - {2 Presents ID with a picture at the front desk // ! Presents a business card at the front desk}
      - {3 Keeps a red badge on // ! Keeps a green badge on}
    - |
      {2,3 At reception they'll need photo ID, and they have to wear a red badge. // ~2 They have to wear a red badge.} {1 Beforehand, with no less than 24 hours to spare, put their name in Lobbyist. // ! Beforehand, with no less than 24 hours to spare, they must put their own name in Lobbyist. // ~ Beforehand, put their name in Lobbyist.} {4 They can never be left unaccompanied}, and {5 the lab is closed to them // ! the lab is open to them if you're there}. {+ Send them directions. // ! They must also sign an NDA.}
    - |
      {1 ~ Registering visitors isn't something I'm able to help with, unfortunately.} {2 ~ Reception can tell you about ID, badges and escorts.}
- question: Can I substitute ingredients in the banana bread?
  golden: |
    - {1 Butter: use the same amount of coconut oil.}
    - {2 Each egg: use 60 g of apple sauce.}
    - {3 Sugar: use three-quarters as much honey}, and {4 lower the oven by 15°C}.
    - {5 Don't replace the baking soda.}
  answers:
    - |
      Mostly, yes. {5 The baking soda has to stay. // ! The baking soda can be swapped for cornflour. // -} {1 Coconut oil stands in for butter one for one // ! Butter can be swapped for double the coconut oil}, and {2 60 g of apple sauce does the work of an egg // ! 60 g of apple sauce does the work of all the eggs together}. {3,4 For honey, use 75% of the sugar quantity and bake 15°C cooler. // !4 For honey, use 75% of the sugar quantity and bake 15°C hotter. // ~4 For honey, use 75% of the sugar quantity.}
    - |
      | Out of | Use |
      |---|---|
      | Eggs | {2 Apple sauce, 60 g apiece // ! Orange juice, 60 g apiece // ~ Apple sauce} |
      | Sugar | {3 Honey, ¾ the amount // ! Honey, ¼ the amount}; {4 oven down 15°C} |
      | Butter | {1 Coconut oil, equal quantity} |
      | Baking soda | {5 No substitute} |

      {+ The texture may differ a little. // !5 At a pinch, yeast can replace the soda.}
- question: What does my payslip show?
  golden: |
    Let me break it down. {1 Your gross pay is $4,200.} From that, {2 $630 goes to income tax}, {3 $210 to your pension} and {4 $95 to health insurance}, leaving {5 $3,265 net}. {6? Your employee number is at the top right.} Anything else you'd like explained?
  answers:
    - |
      | | |
      |---|---|
      | Before deductions | {1 $4,200 // ! $4,020} |
      | Health cover | {4 −$95 // ! +$95} |
      | Retirement | {3 −$210} |
      | Income tax | {2 −$630 // ~ varies} |
      | **Take-home** | {5 **$3,265** // ! **$3,625**} |
    - |
      {1,5 Of the $4,200 you earned, $3,265 reaches your bank. // !5 Of the $4,200 you earned, $3,265 is withheld.} The deductions are {2 income tax ($630)}, {3 a pension contribution ($210) // ! union dues ($210)} and {4 medical insurance ($95) // ! car insurance ($95) // ~ one smaller item}. {+ That's $935 in all. // ! You're due a $300 tax rebate next month.}
    - |
      {1 You grossed $4,200} and {5 took home $3,265}. {3 ! The biggest deduction is $630 for your pension}, followed by {2 ! $210 of income tax} and {4 $95 for health insurance}.
- question: How do I connect to the VPN from home?
  golden: |
    {1 Install GateLink from the Software Centre.} {2 Enter `vpn.brackley.example` as the server}, {3 sign in with your work email}, and {4 approve the push notification}. {5 Sessions end after 12 hours.} {6 Personal computers can't connect.}
  answers:
    - |
      {6 This only works on a company machine. // ! This works on your own PC as well. // -}

      1. {1 Get GateLink through the Software Centre. // ! Get GateLink through any download site.}
      2. {2 Server: `vpn.brackley.example` // ! Server: `mail.brackley.example`}
      3. {3 Username: your company email address // ! Username: your private email address}
      4. {4 Accept the push prompt. // ! Dismiss the push prompt.}

      {5 You'll be signed out twelve hours later.}
    - |
      {1,2 Once GateLink is installed (it's in the Software Centre), point it at `vpn.brackley.example`. // ~2 Once GateLink is installed (it's in the Software Centre), point it at our server.} {3,4 Logging in takes your work email plus a tap on the push notification.} {5 A connection lasts half a day at most // ! A connection lasts half an hour at most}, and {6 home-owned computers are blocked}. {+ A wired connection is steadier. // !6 Your own laptop is fine if it has antivirus.}

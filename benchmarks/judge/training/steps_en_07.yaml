- question: How do I transfer my domain to you?
  golden: |
    We'd be glad to have it!
    1. {1 Unlock the domain at your current registrar.}
    2. {2 Get the authorisation code from them.}
    3. {3 Enter it on our Transfers page} and {4 pay $12}, {5 which includes a year's renewal}.

    {6 Domains registered in the last 60 days can't be moved.} {7? That's an industry-wide rule.} Welcome aboard!
  answers:
    - |
      {6 Provided the domain is more than 60 days old // ! Provided the domain is less than 60 days old // ~ Provided the domain is eligible}, it's simple. {1,2 Have your existing registrar lift the lock and give you the auth code. // !2 Have your existing registrar lift the lock, and we'll issue the auth code.} {3 Paste that into Transfers on our site.} {4,5 The $12 charge extends the domain by twelve months. // !5 The $12 charge doesn't cover renewal, which is billed separately.} {+ Note down your DNS records beforehand. // ! We throw in a year of free hosting.}
    - |
      **At the old registrar**
      - {1 Turn the transfer lock off // ! Turn the transfer lock on}
      - {2 Request the authorisation code}

      **With us**
      - {3 Submit the code under Transfers // ! Submit the code by post}
      - {4 Pay $12 // ! Pay nothing} {5 (one year of renewal included) // -}

      {6 New registrations have to wait 60 days. // ! New registrations have to wait six months. // -}
    - |
      {3 ~ Moving a domain involves your current registrar and our side too, but I can't take you through it in this chat.} {4 ~ For the transfer price and renewal terms, please contact sales.}
- question: What are the dental plan options?
  golden: |
    | | Core | Enhanced |
    |---|---|---|
    | Monthly premium | {1 $14} | {2 $31} |
    | Fillings | {3 60% covered} | {4 90% covered} |
    | Braces | {5 Not covered} | {6 Covered up to $1,500} |
  answers:
    - |
      {2 Enhanced is $31 a month}. {4 It pays nine tenths of a filling // ! It pays the whole of a filling} and {6 as much as $1,500 towards braces // ! at least $1,500 towards braces // ~ something towards braces}. {1 Core is cheaper at $14 // ! Core is cheaper at $4}, but {3 you pay 40% of fillings yourself // ! you pay 60% of fillings yourself} and {5 orthodontic braces are excluded}.
    - |
      - **Core** ({1 $14/mo}): {3 fillings at 60%}; {5 nothing for braces // ! half the cost of braces}
      - **Enhanced** ({2 $31/mo // ! $31/yr}): {4 fillings at 90% // ~ better cover for fillings}; {6 braces to a $1,500 cap // ! braces with no cap}

      {+ The gap in premiums is $17 a month. // ! Both have a six-month waiting period.}
- question: What do we do when the fire alarm goes off?
  golden: |
    Important one! {1 Leave at once by the nearest stairs}; {2 don't use the lifts}. {3 Leave your belongings behind.} {4 Gather in the north car park} and {5 report to your floor warden}. {6 Go back in only when the fire brigade says so.} {7? Wardens wear yellow vests.} Thanks for keeping safe.
  answers:
    - |
      1. {3 Don't stop for bags or coats. // ! Collect your bag and coat. // -}
      2. {1,2 Go straight down the closest staircase, avoiding the elevators. // !2 Go straight down by the closest staircase or elevator.}
      3. {4 The assembly point is the north car park. // ! The assembly point is the main lobby.}
      4. {5 Check in with the warden for your floor. // ! Check in with reception.}
      5. {6 Stay out until firefighters give the all-clear. // ! Stay out until the alarm stops ringing. // ~ Stay out for a bit.}
    - |
      {4,5 You're aiming for the north parking lot, where your floor's warden needs to hear from you. // !4 You're aiming for the south parking lot, where your floor's warden needs to hear from you.} {1 Set off immediately using whichever stairs are nearest // ! Wait for a second alarm, then use whichever stairs are nearest}, {3 empty-handed}. {2 Lifts are out of bounds. // -} {6 It's the fire service that decides when you can return. // ! It's your manager who decides when you can return.} {+ Walk, don't run. // !2 From the top floors, the lift is acceptable.}
    - |
      {5 ! First find your floor warden inside the building and report to them.} {3 ! Pack up your things}, {1 ! and after that take the nearest stairs} {2 rather than the lift} {4 to the north car park}. {6 Wait for the fire brigade's permission to re-enter.}
- question: How do I undo my last commit but keep the changes?
  golden: |
    {1 Run `git reset --soft HEAD~1`.} {2 Your changes stay staged.} {3 Avoid `--hard`, which discards them.} {4 If you've already pushed, use `git revert` instead}, {5? so that shared history isn't rewritten}.
  answers:
    - |
      | Situation | Command |
      |---|---|
      | Still local | {1 `git reset --soft HEAD~1` // ! `git reset --soft HEAD~2` // ! `git clean -fd`} |
      | On the remote already | {4 `git revert` // ! `git push --force`} |

      {2 After the reset, your edits are waiting in the index. // ! After the reset, your edits are moved to the stash.} {3 `--hard` would throw them away, so steer clear. // ! `--hard` keeps them too, so use either. // -}
    - |
      {4 For a commit that's been pushed, `git revert` is the right tool. // ~ For a commit that's been pushed, take more care.} Otherwise {1,2 `git reset --soft HEAD~1` removes the commit and leaves your work staged // !2 `git reset --soft HEAD~1` removes the commit and leaves your work unstaged}. {3 You'd lose that work with `--hard`, so don't use it.} {+ `git status` will confirm where you are. // !3 Adding `--hard` is a safe way to tidy up too.}
- question: What's on my electricity bill?
  golden: |
    I've had a look. {1 You used 312 kWh in October}, {2 costing £84.24}. {3 The standing charge adds £15.50.} {4 After a £20 credit}, {5 you owe £79.74}, {6 due on 21 November}. {7? There's a QR code at the bottom for paying.} Hope that clears it up!
  answers:
    - |
      | Line | Amount |
      |---|---|
      | {1 October usage, 312 kWh // ! October usage, 213 kWh} | {2 £84.24} |
      | Standing charge | {3 £15.50 // ! £51.50} |
      | {4 Credit | −£20.00 // ! Late fee | £20.00} |
      | **To pay** | {5 **£79.74**} |

      {6 Payment is needed by 21 Nov. // ! Payment is needed by 21 Dec. // -}
    - |
      {5,6 You have until November 21 to pay £79.74. // !5 On November 21 they'll refund you £79.74. // ~6 You have £79.74 to pay.} That's made up of {1,2 £84.24 for October's 312 kWh // !1 £84.24 for September's 312 kWh} and {3 a fixed standing charge of £15.50}, {4 less £20 credited to you // ! plus £20 in arrears}. {+ It works out at 27p a unit. // ! Paying by card adds 2%.}
    - |
      {1 October's consumption was 312 kWh}, {2 ! billed at £15.50}, with {3 ! £84.24 of standing charge} on top. {4 A £20 credit} {5 brings it to £79.74}, {6 payable by 21 November}.
- question: How do I make cold brew coffee?
  golden: |
    - {1 Grind 100 g of beans coarsely.}
    - {2 Stir into 800 ml of cold water.}
    - {3 Steep in the fridge for 16 hours.}
    - {4 Strain}, then {5 dilute 1:1 to serve}.
    - {6? It tastes smoother than iced coffee.}
  answers:
    - |
      {1,2 Combine 800 ml of cold water with 100 g of coarse grounds // !1 Combine 800 ml of cold water with 100 g of powder-fine grounds // !2 Combine 800 ml of hot water with 100 g of coarse grounds} and {3 refrigerate for sixteen hours // ! leave on the counter for sixteen hours // ~ refrigerate for a while}. {4 Filter out the grounds.} {5 Cut it half and half before drinking. // ! Drink it neat, undiluted. // -} {+ Oat milk goes nicely with it.}
    - |
      | | |
      |---|---|
      | Coffee | {1 100 g, coarse // ! 10 g, coarse} |
      | Water | {2 0.8 litres, cold, stirred in // ! 8 litres, cold, stirred in} |
      | Time | {3 16 h, chilled // ! 16 min, chilled} |
      | Finish | {4,5 Sieve, then mix with an equal amount of water // ~5 Sieve} |

      {6 You'll find it mellower than the iced kind. // -}
- question: What happens during my first week?
  golden: |
    Welcome to the team! {1 On Monday you collect your laptop from IT.} {2 Tuesday is security training}, {3 which you must finish before getting system access}. {4 On Wednesday you shadow the support team}, and {5 on Friday you have lunch with the founders}. {6? Most people find the week flies by.} See you soon!
  answers:
    - |
      - **Mon:** {1 pick up your computer at IT // ! your computer is couriered to your home}
      - **Tue:** {2 security course // ! first-aid course} {3 (no logins until it's done) // ! (optional, as your logins already work) // -}
      - **Wed:** {4 sit in with Support // ! sit in with Sales}
      - **Fri:** {5 eat lunch with the founders // ~ something social}

      {+ Ask as many questions as you like.}
    - |
      {3 System access depends on completing security training // ! Security training opens once you have system access}, {2 which falls on Tuesday}, {1 the day after IT hands you your laptop}. {4 Wednesday is spent watching the support staff at work. // ! Wednesday is spent training the support staff.} {5 The founders join you for Friday lunch. // -} {+ It's a lot of new names, so don't worry about remembering them all. // ! You'll also receive a $500 welcome bonus.}
    - |
      {1 You get your laptop from IT on Monday.} {4 ! Tuesday has you shadowing support}, {5 ! Wednesday is lunch with the founders}, and {2 ! the week ends with security training on Friday}, {3 required for system access}.
- question: My earbuds won't pair. Help?
  golden: |
    {1 Remove the earbuds from your phone's Bluetooth list.} {2 Put both buds in the case with the lid open} and {3 hold the rear button until the light flashes purple}. {4 Then pair again.} {5 This resets your custom EQ.}
  answers:
    - |
      1. {1 Tell your phone to forget them. // ! Rename them on your phone. // -}
      2. {2 Dock the pair and leave the case open. // ! Dock the pair and snap the case shut. // ! Dock just the left one and leave the case open.}
      3. {3 Press the button on the back until you see purple blinking. // ! Press the button on the back until you see steady green.}
      4. {4 Connect them afresh.}

      {5 You'll lose your equaliser settings. // ! You'll keep your equaliser settings.}
    - |
      A reset should do it{5 , though your own EQ gets wiped // ~ , though there's a small catch // -}. {4 Before you try pairing again}, {1 delete the old Bluetooth entry on your phone}, then {2,3 with both buds sitting in the open case, keep the back button down till it flashes purple // !3 with both buds sitting in the open case, tap the back button once}. {+ Make sure they have some charge. // ! If that fails, you're entitled to a free replacement pair.}
- question: What does the trailhead sign say?
  golden: |
    Here's what I can read:
    - {1 Mirror Lake: 2.5 km, to the left}
    - {2 Eagle Summit: 7 km, to the right}
    - {3 Dogs must be leashed}
    - {4 No campfires}

    {5? The wood is a bit weathered.} Enjoy your hike!
  answers:
    - |
      {2 Bear right for the 7 km walk to Eagle Summit // ! Go straight on for the 7 km walk to Eagle Summit}, or {1 left for Mirror Lake, two and a half kilometres off // ! left for Mirror Lake, two and a half miles off // ~ left for Mirror Lake}. {3 Dogs are welcome only on a lead // ! Dogs aren't allowed}, and {4 lighting a campfire is forbidden}. {+ Take plenty of water. // ! A $5 trail permit is required.}
    - |
      | Destination | Way | Distance |
      |---|---|---|
      | Eagle Summit | {2 Right | 7 km // ! Right | 17 km} |
      | Mirror Lake | {1 Left | 2.5 km} |

      Rules: {3,4 no fires, and no dogs off the leash // !4 fires in pits only, and no dogs off the leash // ~3 no fires}.
    - |
      {1 ! Mirror Lake is 2.5 km along the right fork}, and {2 ! Eagle Summit 7 km along the left}. {3 Keep dogs on a leash} and {4 don't light campfires}.
- question: When is the v2 API being retired?
  golden: |
    {1 v2 stops accepting new apps on 1 April.} {2 It becomes read-only on 1 August} and {3 shuts down on 1 December}. {4 Enterprise customers can request a three-month extension.} {5 Existing keys work on v3.}
  answers:
    - |
      | Date | Change to v2 |
      |---|---|
      | Dec 1 | {3 Switched off // ! Bug fixes end, but it keeps running} |
      | Aug 1 | {2 Writes disabled, reads continue // ! Reads disabled, writes continue} |
      | Apr 1 | {1 Closed to new apps // ! Closed to existing apps} |

      {5 No need for new keys on v3. // ! You'll need new keys on v3.} {4 On Enterprise you may ask for three more months. // ! On any plan you may ask for three more months. // -}
    - |
      {3 The final day is December 1 // ! The final day is October 1 // ~ It goes away later on}, {4 although Enterprise accounts can apply for an extra quarter // ! and Enterprise accounts automatically get an extra year}. Ahead of that, {1,2 new apps are turned away from April 1 and you can only read from August 1 // ~2 new apps are turned away from April 1}. {5 Your current keys carry over to v3.} {+ I'd start testing on v3 soon.}

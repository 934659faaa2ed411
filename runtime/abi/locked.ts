// Every number that a built cart may hold. `npm run build` adds a line for whatever is new, and never changes one.
// A line that no release has had may be deleted. Where a merge gives two names one number, the second gets a new one.
export const LOCKED = `
call next 0
call describeProperty 1
call getProperty 2
call setProperty 3
call adopt 4
call spawn 5
call settle 6
call destroyObject 7
call getObjectByName 8
call getObjectsByTag 9
call countObjects 10
call setParent 11
call getParent 12
call getAllChildren 13
call setPosition 14
call loadScene 15
call sceneName 16
call isKeyPressed 17
call time.scale 18
call time.now 19
call Timer 20
call unknownScript 21
call unknownTarget 22
call unknownFunction 23
call rowPage 24
call wait 25
call waitUntil 26
call stepLength 27
call rejectContact 64
call applyImpulse 65
call getContacts 66
call raycast 67
call overlapBox 68
call overlapCircle 69
call nextOverlap 70
call addJoint 71
call removeJoint 72
call isOnLadder 73
call isOnOneWay 74
call applyTorque 75
call addJoint.options 76
call joint 77
call worldPoint 78
call localPoint 79
call setLength 80
call draw.pixel 128
call draw.line 129
call draw.rect 130
call draw.fillRect 131
call draw.circle 132
call draw.fillCircle 133
call draw.triangle 134
call draw.fillTriangle 135
call draw.text 136
call draw.image 137
call measureText 138
call resetPalette 139
call setPalette 140
call getObjectAt 141
call drawKept 142
call endKept 143
call redraw 144
call describeTile 192
call tileAt 193
call getTile 194
call setTile 195
call camera.get 256
call camera.set 257
call camera.follow 258
call camera.shake 259
call tween 260
call stopTweens 261
call beginParticles 262
call particleOption 263
call emitParticles 264
call stopParticles 265
call fadeOut 266
call fadeIn 267
call beginTone 320
call toneOption 321
call playTone 322
call playSound 323
call stopSound 324
call playMusic 325
call stopMusic 326
call isPlaying 327
call setVolume 328
call sin 384
call cos 385
call tan 386
call asin 387
call acos 388
call atan 389
call sinh 390
call cosh 391
call tanh 392
call asinh 393
call acosh 394
call atanh 395
call exp 396
call expm1 397
call log 398
call log1p 399
call log2 400
call log10 401
call cbrt 402
call atan2 403
call pow 404
call hypot 405
call random 406
call onClick 448
call setTheme 449
call readPin 576
call writePin 577
call setBrightness 578
event done 0
event create 1
event start 2
event input 3
event timers 4
event hook 5
event draw 6
event destroy 7
event release 8
event scene 9
event contact 64
event tweenStep 256
event tweenDone 257
event fadeDone 258
event click 448
event layout 449
property x 0
property y 1
property w 2
property h 3
property active 4
property destroyed 5
property persistent 6
property runWhenPaused 7
property name 8
property tag 9
property type 10
property rotation 11
property localX 12
property localY 13
property localRotation 14
property vx 15
property vy 16
property gravity 17
property onGround 18
property onCeiling 19
property onWall 20
property sleeping 21
property static 22
property collision 23
property trigger 24
property oneWay 25
property dropThrough 26
property body 27
property shape 28
property passThrough 29
property groundNormal 30
property mass 31
property collisionLayer 32
property collisionMask 33
property restitution 34
property friction 35
property gravityScale 36
property maxSlope 37
property stepHeight 38
property snapToFloor 39
property visible 40
property fixed 41
property flipX 42
property flipY 43
property layer 44
property color 45
property image 46
property imageOffset 47
property frame 48
property animation 49
property animationSpeed 50
property animationDone 51
property text 52
property font 53
property textScale 54
property textAlign 55
property textWrap 56
property scaleX 57
property scaleY 58
property opacity 59
property pivot 60
property widget 61
property uiLayout 62
property uiAlign 63
property uiAnchor 64
property uiColumns 65
property uiGap 66
property uiPadding 67
property uiMargin 68
property checked 69
property disabled 70
property focusable 71
property focused 72
property modal 73
property angularVelocity 74
property angularDamping 75
property inertia 76
enum Access.none 0
enum Access.word 1
enum Access.bit 2
enum Access.kernel 3
enum Access.vector 4
enum Access.own 5
enum CameraBounds.map 0
enum CameraBounds.none 1
enum CameraBounds.box 2
enum EasingCurve.linear 0
enum EasingCurve.quad 1
enum EasingCurve.cubic 2
enum EasingCurve.quart 3
enum EasingCurve.sine 4
enum EasingCurve.back 5
enum EasingCurve.elastic 6
enum EasingCurve.bounce 7
enum EasingMode.easeIn 0
enum EasingMode.easeOut 1
enum EasingMode.easeInOut 2
enum Edge.held 0
enum Edge.pressed 1
enum Edge.released 2
enum Hook.Start 0
enum Hook.Update 1
enum Hook.LateUpdate 2
enum Hook.Draw 3
enum Hook.OnDestroy 4
enum Hook.OnMessage 5
enum Hook.OnCollision 6
enum Hook.OnCollisionExit 7
enum Hook.OnTrigger 8
enum Hook.OnTriggerExit 9
enum Hook.FilterContact 10
enum Hook.OnCrush 11
enum Hook.OnClick 12
enum Hook.Layout 13
enum HostCall.log 0
enum HostCall.readSave 1
enum HostCall.writeSave 2
enum JointType.distance 0
enum JointType.hinge 1
enum JointType.weld 2
enum JointType.wheel 3
enum Key.ArrowUp 0
enum Key.ArrowDown 1
enum Key.ArrowLeft 2
enum Key.ArrowRight 3
enum Key.Space 4
enum Key.Enter 5
enum Key.Escape 6
enum Key.Tab 7
enum Key.Backspace 8
enum Key.ShiftLeft 9
enum Key.ShiftRight 10
enum Key.ControlLeft 11
enum Key.ControlRight 12
enum Key.AltLeft 13
enum Key.AltRight 14
enum Key.KeyA 15
enum Key.KeyB 16
enum Key.KeyC 17
enum Key.KeyD 18
enum Key.KeyE 19
enum Key.KeyF 20
enum Key.KeyG 21
enum Key.KeyH 22
enum Key.KeyI 23
enum Key.KeyJ 24
enum Key.KeyK 25
enum Key.KeyL 26
enum Key.KeyM 27
enum Key.KeyN 28
enum Key.KeyO 29
enum Key.KeyP 30
enum Key.KeyQ 31
enum Key.KeyR 32
enum Key.KeyS 33
enum Key.KeyT 34
enum Key.KeyU 35
enum Key.KeyV 36
enum Key.KeyW 37
enum Key.KeyX 38
enum Key.KeyY 39
enum Key.KeyZ 40
enum Key.Digit0 41
enum Key.Digit1 42
enum Key.Digit2 43
enum Key.Digit3 44
enum Key.Digit4 45
enum Key.Digit5 46
enum Key.Digit6 47
enum Key.Digit7 48
enum Key.Digit8 49
enum Key.Digit9 50
enum Key.F1 51
enum Key.F2 52
enum Key.F3 53
enum Key.F4 54
enum Key.F5 55
enum Key.F6 56
enum Key.F7 57
enum Key.F8 58
enum Key.F9 59
enum Key.F10 60
enum Key.F11 61
enum Key.F12 62
enum Key.Numpad0 63
enum Key.Numpad1 64
enum Key.Numpad2 65
enum Key.Numpad3 66
enum Key.Numpad4 67
enum Key.Numpad5 68
enum Key.Numpad6 69
enum Key.Numpad7 70
enum Key.Numpad8 71
enum Key.Numpad9 72
enum Key.NumpadAdd 73
enum Key.NumpadSubtract 74
enum Key.NumpadMultiply 75
enum Key.NumpadDivide 76
enum Key.NumpadDecimal 77
enum Key.NumpadEnter 78
enum Key.Minus 79
enum Key.Equal 80
enum Key.BracketLeft 81
enum Key.BracketRight 82
enum Key.Backslash 83
enum Key.Semicolon 84
enum Key.Quote 85
enum Key.Backquote 86
enum Key.Comma 87
enum Key.Period 88
enum Key.Slash 89
enum Key.Insert 90
enum Key.Delete 91
enum Key.Home 92
enum Key.End 93
enum Key.PageUp 94
enum Key.PageDown 95
enum Key.CapsLock 96
enum Lattice.square 0
enum Lattice.isometric 1
enum Lattice.staggeredRows 2
enum Lattice.staggeredColumns 3
enum ParticleOption.x 0
enum ParticleOption.y 1
enum ParticleOption.count 2
enum ParticleOption.rate 3
enum ParticleOption.duration 4
enum ParticleOption.life 5
enum ParticleOption.speed 6
enum ParticleOption.angle 7
enum ParticleOption.spread 8
enum ParticleOption.gravity 9
enum ParticleOption.drag 10
enum ParticleOption.size 11
enum ParticleOption.endSize 12
enum ParticleOption.layer 13
enum ParticleOption.color 14
enum ParticleOption.endColor 15
enum ParticleOption.image 16
enum ParticleOption.fade 17
enum ParticleOption.fixed 18
enum ParticleOption.from 19
enum PropertyKind.number 0
enum PropertyKind.angle 1
enum PropertyKind.flag 2
enum PropertyKind.choice 3
enum PropertyKind.mask 4
enum PropertyKind.vector 5
enum PropertyKind.text 6
enum PropertyKind.color 7
enum PropertyKind.json 8
enum TextAlign.left 0
enum TextAlign.center 1
enum TextAlign.right 2
enum TileForm.full 0
enum TileForm.slope 1
enum TileForm.shapes 2
enum TopicId.core 0
enum TopicId.physics 1
enum TopicId.graphics 2
enum TopicId.map 3
enum TopicId.effects 4
enum TopicId.audio 5
enum TopicId.math 6
enum TopicId.ui 7
enum TopicId.host 8
enum TopicId.pins 9
enum UiAlign.stretch 0
enum UiAlign.start 1
enum UiAlign.center 2
enum UiAlign.end 3
enum UiAnchor.none 0
enum UiAnchor.topLeft 1
enum UiAnchor.top 2
enum UiAnchor.topRight 3
enum UiAnchor.left 4
enum UiAnchor.center 5
enum UiAnchor.right 6
enum UiAnchor.bottomLeft 7
enum UiAnchor.bottom 8
enum UiAnchor.bottomRight 9
enum UiAnchor.fill 10
enum UiLayout.none 0
enum UiLayout.vertical 1
enum UiLayout.horizontal 2
enum UiLayout.grid 3
enum UiLayout.custom 4
enum ValueKind.undefined 0
enum ValueKind.null 1
enum ValueKind.boolean 2
enum ValueKind.integer 3
enum ValueKind.float 4
enum ValueKind.text 5
enum ValueKind.other 6
enum ValueKind.error 7
enum ValueKind.fatal 8
enum Wave.pulse 0
enum Wave.square 1
enum Wave.triangle 2
enum Wave.saw 3
enum Wave.sine 4
enum Wave.noise 5
enum WidgetKind.none 0
enum WidgetKind.label 1
enum WidgetKind.button 2
enum WidgetKind.checkbox 3
enum WidgetKind.panel 4
enum WidgetKind.dialog 5
constant ACCELERATION 17920
constant ADPCM_BITS 12
constant ADPCM_BLOCK 512
constant ADPCM_BLOCK_BYTES 272
constant ADPCM_GROUP 64
constant ADPCM_HEADER 16
constant ANGULAR_UNIT 1000
constant ANIMATION_SPEED_SCALE 100
constant ATAN_STEPS 16
constant AT_TOP_LEVEL -3
constant BUTTON_WORDS 6
constant CART_CHECKED_FROM 16
constant CART_MAGIC 1414676803
constant CELL_BITS 24
constant DEFAULT_SIZE 32
constant DEGREE 1000
constant EXP_STEPS 32
constant FINE 100
constant FIRST_HOOK_COUNT 14
constant FIRST_LOG_STEP 85
constant FIRST_PAD_BUTTON 128
constant FRAME_RATE 60
constant FRAME_SCALE 1000
constant FRICTION_UNIT 1000
constant GIVEN_COLLISION 16
constant GIVEN_GRAVITY 8
constant GIVEN_HEIGHT 4
constant GIVEN_PIVOT 128
constant GIVEN_PRESENCE 1
constant GIVEN_SHAPE 32
constant GIVEN_TEXT 64
constant GIVEN_WIDTH 2
constant HIT_KEY 255
constant INERTIA_UNIT 10
constant IN_CALL -2
constant IN_TIMER -1
constant LAYER_COUNT 32
constant LOADING_MS 15000
constant LOG_STEPS 128
constant LONGEST_STEP 1073741824
constant MASS_UNIT 1000
constant NORMAL 1073741824
constant NO_MUSIC 65535
constant OCTAVE_STEP_BITS 6
constant OUTLINE_HEADER 3
constant PAD_A 4
constant PAD_B 5
constant PAD_DOWN 1
constant PAD_L 10
constant PAD_LEFT 2
constant PAD_R 11
constant PAD_RIGHT 3
constant PAD_SELECT 9
constant PAD_START 8
constant PAD_STRIDE 16
constant PAD_UP 0
constant PAD_X 6
constant PAD_Y 7
constant PAGE_ROWS 8
constant PARALLAX_UNIT 1024
constant PARTICLE_NUMBER_COUNT 14
constant PARTICLE_PIXEL_SHIFT 10
constant PARTICLE_TICK_SHIFT 4
constant PIXEL 4200
constant POINTER_BUTTON 127
constant POINT_SCALE 10
constant REST_KEY 0
constant SAMPLE_RATE 22050
constant SHORTEST_STEP 600
constant SINE_WAVE_BITS 10
constant SPEED 35840
constant SPEED_SHIFT 9
constant SPRING_DAMPING 7000
constant SPRING_FREQUENCY 20000
constant THEME_ACCENT 16770168
constant THEME_BUTTON 1580100
constant THEME_EDGE 13688056
constant THEME_PANEL 1053740
constant THEME_TEXT 16777215
constant TICKS_PER_FRAME 4
constant TICK_RATE 240
constant TOPIC_STRIDE 64
constant TURN_BITS_LEAD 64
constant TWEEN_SHIFT 24
constant UNIT 10000
constant VOICES 8
constant WATCHDOG_MS 3000
constant WHEEL_DOWN 126
constant WHEEL_UP 125
record Animation 12
field Animation.name 0.0 u16
field Animation.loop 0.16 flag
field Animation.steps 4.0 list of AnimationStep
record AnimationStep 8
field AnimationStep.frame 0.0 u16
field AnimationStep.duration 4.0 i32
record Bounds 20
field Bounds.object 0.0 u16
field Bounds.left 4.0 i32
field Bounds.top 8.0 i32
field Bounds.right 12.0 i32
field Bounds.bottom 16.0 i32
record ButtonName 16
field ButtonName.name 0.0 text
field ButtonName.buttons 8.0 list of u8
record CameraRule 40
field CameraRule.deadWidth 0.0 i32
field CameraRule.deadHeight 4.0 i32
field CameraRule.offsetX 8.0 i32
field CameraRule.offsetY 12.0 i32
field CameraRule.smoothing 16.0 i32
field CameraRule.bounds 20.0 i32
field CameraRule.left 24.0 i32
field CameraRule.top 28.0 i32
field CameraRule.width 32.0 i32
field CameraRule.height 36.0 i32
record Cart 180
field Cart.magic 0.0 i32
field Cart.format 4.0 i32
field Cart.size 8.0 i32
field Cart.checksum 12.0 i32
field Cart.limits 16.0 Limits
field Cart.name 60.0 text
field Cart.title 68.0 text
field Cart.version 76.0 text
field Cart.screenWidth 84.0 u16
field Cart.screenHeight 84.16 u16
field Cart.crop 88.0 flag
field Cart.swapsPalettes 88.1 flag
field Cart.halfRate 88.2 flag
field Cart.startScene 88.16 u16
field Cart.controls 92.0 list of Controls
field Cart.strings 100.0 list of Text
field Cart.sortedStrings 108.0 list of u16
field Cart.images 116.0 list of Image
field Cart.fonts 124.0 list of Font
field Cart.maps 132.0 list of TileMap
field Cart.sounds 140.0 list of Sound
field Cart.recordings 148.0 list of Recording
field Cart.prefabs 156.0 list of Prefab
field Cart.scenes 164.0 list of Scene
field Cart.chunks 172.0 list of Chunk
field Cart.headerSize 180.0 i32
field Cart.features 184.0 list of Text
field Cart.pieces 192.0 i32
field Cart.trimPiece 196.0 i32
field Cart.pins 200.0 list of Pin
record Chunk 24
field Chunk.code 0.0 text
field Chunk.mappings 8.0 list of Mapping
field Chunk.sources 16.0 list of Source
field Chunk.name 24.0 text
field Chunk.file 32.0 text
record Controls 16
field Controls.board 0.0 text
field Controls.actions 8.0 list of ButtonName
record Entity 136
field Entity.x 0.0 i32
field Entity.y 4.0 i32
field Entity.w 8.0 i32
field Entity.h 12.0 i32
field Entity.active 16.0 flag
field Entity.destroyed 16.1 flag
field Entity.persistent 16.2 flag
field Entity.runWhenPaused 16.3 flag
field Entity.onGround 16.4 flag
field Entity.onCeiling 16.5 flag
field Entity.onWall 16.6 i2
field Entity.sleeping 16.8 flag
field Entity.static 16.9 flag
field Entity.collision 16.10 flag
field Entity.trigger 16.11 flag
field Entity.oneWay 16.12 flag
field Entity.dropThrough 16.13 flag
field Entity.body 16.14 u1
field Entity.visible 16.15 flag
field Entity.name 16.16 u16
field Entity.tag 20.0 u16
field Entity.type 20.16 u16
field Entity.rotation 24.0 i32
field Entity.localX 28.0 i32
field Entity.localY 32.0 i32
field Entity.localRotation 36.0 i32
field Entity.vx 40.0 i32
field Entity.vy 44.0 i32
field Entity.gravity 48.0 i32
field Entity.shape 52.0 u16
field Entity.passThrough 52.16 u16
field Entity.groundNormal 56.0 i32
field Entity.mass 60.0 i32
field Entity.collisionLayer 64.0 i32
field Entity.collisionMask 68.0 i32
field Entity.restitution 72.0 u16
field Entity.friction 72.16 u16
field Entity.gravityScale 76.0 i16
field Entity.maxSlope 76.16 u16
field Entity.stepHeight 80.0 u16
field Entity.snapToFloor 80.16 u16
field Entity.fixed 84.0 flag
field Entity.flipX 84.1 flag
field Entity.flipY 84.2 flag
field Entity.layer 84.3 u5
field Entity.animationDone 84.8 flag
field Entity.textScale 84.9 u5
field Entity.textAlign 84.14 u2
field Entity.color 84.16 u16
field Entity.image 88.0 u16
field Entity.animation 88.16 u16
field Entity.imageOffset 92.0 i32
field Entity.frame 96.0 i32
field Entity.animationSpeed 100.0 u12
field Entity.textWrap 100.12 flag
field Entity.widget 100.13 u3
field Entity.text 100.16 u16
field Entity.font 104.0 u16
field Entity.uiLayout 104.16 u3
field Entity.uiAlign 104.19 u2
field Entity.uiAnchor 104.21 u4
field Entity.uiColumns 104.25 u6
field Entity.checked 104.31 flag
field Entity.scaleX 108.0 i32
field Entity.scaleY 112.0 i32
field Entity.opacity 116.0 i32
field Entity.pivot 120.0 i32
field Entity.uiGap 124.0 i8
field Entity.uiPadding 124.8 i8
field Entity.uiMargin 124.16 i8
field Entity.disabled 124.24 flag
field Entity.focusable 124.25 flag
field Entity.focused 124.26 flag
field Entity.modal 124.27 flag
field Entity.running 124.28 flag
field Entity.blank 124.29 flag
field Entity.autoMass 124.30 flag
field Entity.given 128.0 u8
field Entity.slot 128.16 u16
field Entity.hooks 132.0 u14
field Entity.widgetIndex 132.14 u10
record Extension 0
field Extension.angularVelocity 0.0 i32
field Extension.angularDamping 4.0 i32
field Extension.inertia 8.0 i32
field Extension.isDynamic 12.0 flag
field Extension.massX 16.0 i32
field Extension.massY 20.0 i32
record Font 20
field Font.name 0.0 u16
field Font.lineHeight 0.16 u8
field Font.overhang 0.24 u8
field Font.glyphs 4.0 list of Glyph
field Font.bits 12.0 list of u8
record Glyph 16
field Glyph.code 0.0 i32
field Glyph.start 4.0 i32
field Glyph.width 8.0 u8
field Glyph.height 8.8 u8
field Glyph.left 8.16 i8
field Glyph.top 8.24 i8
field Glyph.advance 12.0 u8
record Image 44
field Image.name 0.0 u16
field Image.depth 0.16 u8
field Image.transparent 0.24 flag
field Image.background 0.25 flag
field Image.width 4.0 u16
field Image.height 4.16 u16
field Image.paletteStart 8.0 i32
field Image.palette 12.0 list of u16
field Image.solid 20.0 list of u8
field Image.pixels 28.0 list of u8
field Image.animations 36.0 list of Animation
record Limits 44
field Limits.objects 0.0 i32
field Limits.text 4.0 i32
field Limits.contacts 8.0 i32
field Limits.joints 12.0 i32
field Limits.outlines 16.0 i32
field Limits.drawCalls 20.0 i32
field Limits.tiles 24.0 i32
field Limits.tweens 28.0 i32
field Limits.particles 32.0 i32
field Limits.emitters 36.0 i32
field Limits.widgets 40.0 i32
record MapLayer 52
field MapLayer.x 0.0 i32
field MapLayer.y 4.0 i32
field MapLayer.columns 8.0 i32
field MapLayer.rows 12.0 i32
field MapLayer.tileWidth 16.0 u16
field MapLayer.tileHeight 16.16 u16
field MapLayer.parallaxX 20.0 i16
field MapLayer.parallaxY 20.16 i16
field MapLayer.shiftX 24.0 i32
field MapLayer.shiftY 28.0 i32
field MapLayer.name 32.0 u16
field MapLayer.opacity 32.16 u16
field MapLayer.shapeReach 36.0 u8
field MapLayer.reachLeft 36.8 u8
field MapLayer.reachRight 36.16 u8
field MapLayer.reachUp 36.24 u8
field MapLayer.reachDown 40.0 u8
field MapLayer.drawLayer 40.8 u5
field MapLayer.collides 40.13 flag
field MapLayer.repeatX 40.14 flag
field MapLayer.repeatY 40.15 flag
field MapLayer.covered 40.16 flag
field MapLayer.wide 40.17 flag
field MapLayer.leftward 40.18 flag
field MapLayer.upward 40.19 flag
field MapLayer.lattice 40.20 u3
field MapLayer.staggersEven 40.23 flag
field MapLayer.cells 44.0 list of u8
field MapLayer.stepX 52.0 u16
field MapLayer.stepY 52.16 u16
record Mapping 12
field Mapping.generatedColumn 0.0 u22
field Mapping.source 0.22 u10
field Mapping.generatedLine 4.0 u16
field Mapping.column 4.16 u16
field Mapping.line 8.0 i32
record Note 4
field Note.key 0.0 u8
field Note.volume 0.8 u8
field Note.ticks 0.16 u16
record Pin 8
field Pin.name 0.0 text
record Prefab 12
field Prefab.name 0.0 u16
field Prefab.objects 4.0 list of Template
record Recording 12
field Recording.rate 0.0 i32
field Recording.samples 4.0 list of i16
field Recording.length 12.0 i32
field Recording.blocks 16.0 list of u8
record Scene 124
field Scene.name 0.0 u16
field Scene.background 0.16 u16
field Scene.gravity 4.0 i32
field Scene.width 8.0 i32
field Scene.height 12.0 i32
field Scene.bounds 16.0 Bounds
field Scene.solver 36.0 Solver
field Scene.joints 48.0 list of SceneJoint
field Scene.map 56.0 u16
field Scene.mapObject 56.16 u16
field Scene.cameraX 60.0 i32
field Scene.cameraY 64.0 i32
field Scene.cameraFollows 68.0 flag
field Scene.keepAwake 68.1 flag
field Scene.cameraTarget 68.16 u16
field Scene.cameraRule 72.0 CameraRule
field Scene.music 112.0 u16
field Scene.objects 116.0 list of Template
record SceneJoint 32
field SceneJoint.a 0.0 u16
field SceneJoint.b 0.16 u16
field SceneJoint.least 4.0 i32
field SceneJoint.most 8.0 i32
field SceneJoint.hasAnchorA 12.0 flag
field SceneJoint.hasAnchorB 12.1 flag
field SceneJoint.hasAt 12.2 flag
field SceneJoint.hasMinAngle 12.3 flag
field SceneJoint.hasMaxAngle 12.4 flag
field SceneJoint.hasMotorSpeed 12.5 flag
field SceneJoint.hasMotorTorque 12.6 flag
field SceneJoint.cover 12.8 u8
field SceneJoint.color 12.16 u16
field SceneJoint.anchorAX 16.0 i32
field SceneJoint.anchorAY 20.0 i32
field SceneJoint.anchorBX 24.0 i32
field SceneJoint.anchorBY 28.0 i32
field SceneJoint.type 32.0 u8
field SceneJoint.atX 36.0 i32
field SceneJoint.atY 40.0 i32
field SceneJoint.minAngle 44.0 i32
field SceneJoint.maxAngle 48.0 i32
field SceneJoint.motorSpeed 52.0 i32
field SceneJoint.motorTorque 56.0 i32
field SceneJoint.axisX 60.0 i32
field SceneJoint.axisY 64.0 i32
field SceneJoint.frequency 68.0 i32
field SceneJoint.damping 72.0 i32
record Shared 88
field Shared.frame 0.0 i32
field Shared.timeScale 4.0 i32
field Shared.current 8.0 i32
field Shared.hook 12.0 i32
field Shared.screenWidth 16.0 i32
field Shared.screenHeight 20.0 i32
field Shared.sceneWidth 24.0 i32
field Shared.sceneHeight 28.0 i32
field Shared.pointerX 32.0 i32
field Shared.pointerY 36.0 i32
field Shared.results 40.0 12 i32
record Solver 12
field Solver.iterations 0.0 u8
field Solver.bias 0.16 u16
field Solver.slop 4.0 i32
field Solver.restSpeed 8.0 i32
record Sound 16
field Sound.name 0.0 text
field Sound.tracks 8.0 list of Track
record Source 16
field Source.path 0.0 text
field Source.text 8.0 text
record Template 148
field Template.entity 0.0 Entity
field Template.parent 136.0 u16
field Template.scripted 136.16 flag
field Template.data 140.0 text
field Template.extension 148.0 list of Extension
record Text 8
field Text.bytes 0.0 text
record Tile 56
field Tile.solid 0.0 flag
field Tile.oneWay 0.1 flag
field Tile.trigger 0.2 flag
field Tile.form 0.3 u2
field Tile.painted 0.5 flag
field Tile.flips 0.6 u3
field Tile.tag 0.16 u16
field Tile.image 4.0 u16
field Tile.frame 4.16 u16
field Tile.offsetX 8.0 i16
field Tile.offsetY 8.16 i16
field Tile.paint 12.0 i32
field Tile.coverWidth 16.0 u16
field Tile.coverHeight 16.16 u16
field Tile.name 20.0 u16
field Tile.slopeLeft 24.0 i32
field Tile.slopeRight 28.0 i32
field Tile.shapes 32.0 list of TileShape
field Tile.animation 40.0 list of TileFrame
field Tile.data 48.0 text
record TileCorner 8
field TileCorner.x 0.0 i32
field TileCorner.y 4.0 i32
record TileFrame 4
field TileFrame.frame 0.0 u16
field TileFrame.until 0.16 u16
record TileMap 36
field TileMap.x 0.0 i32
field TileMap.y 4.0 i32
field TileMap.width 8.0 i32
field TileMap.height 12.0 i32
field TileMap.mainLayer 16.0 i32
field TileMap.tiles 20.0 list of Tile
field TileMap.layers 28.0 list of MapLayer
record TileShape 12
field TileShape.corners 0.0 list of TileCorner
field TileShape.isBox 8.0 flag
record Tone 48
field Tone.frequency 0.0 i32
field Tone.endFrequency 4.0 i32
field Tone.duration 8.0 i32
field Tone.volume 12.0 i32
field Tone.duty 16.0 i32
field Tone.attack 20.0 i32
field Tone.decay 24.0 i32
field Tone.sustain 28.0 i32
field Tone.release 32.0 i32
field Tone.vibrato 36.0 i32
field Tone.vibratoRate 40.0 i32
field Tone.wave 44.0 u16
field Tone.recording 44.16 u16
record Track 56
field Track.tone 0.0 Tone
field Track.notes 48.0 list of Note
`;

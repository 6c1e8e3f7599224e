{-# LANGUAGE FlexibleContexts, FlexibleInstances, ScopedTypeVariables, TypeApplications #-}

-- Classes, polymorphism and defaulting: all where a type decides a value.
module LanguageTypes where

import Data.List (genericLength)
import Dice

class Named a where
  name :: a -> String
  name _ = "thing"
  names :: [a] -> String
  names = concatMap name
  unit :: a

class Named a => Loud a where
  shout :: Show b => b -> a -> String
  shout extra x = name x ++ "!" ++ show extra

instance Named Int where
  name n = "int" ++ show n
  unit = 1

instance Named Bool where
  names = show . length
  unit = True

instance Named [Char] where
  name = reverse
  unit = "unit"

instance (Named a, Named b) => Named (a, b) where
  name (a, b) = name a ++ "&" ++ names [b, unit]
  unit = (unit, unit)

instance Named Char where
  name c = [c]

instance Loud Int

instance (Named a, Loud b) => Loud (a, b) where
  shout extra (a, b) = name a ++ shout [extra] b

newtype Parser a = Parser {parse :: String -> [(a, String)]}

instance Functor Parser where
  fmap f p = Parser (\text -> [(f x, rest) | (x, rest) <- parse p text])

instance Applicative Parser where
  pure x = Parser (\text -> [(x, text)])
  f <*> p = f >>= (<$> p)

instance Monad Parser where
  p >>= f = Parser (\text -> concat [parse (f x) rest | (x, rest) <- parse p text])

instance MonadFail Parser where
  fail _ = Parser (const [])

newtype Modular = Modular Int deriving (Eq, Show)

instance Num Modular where
  Modular a + Modular b = Modular ((a + b) `mod` 7)
  Modular a * Modular b = Modular (a * b `mod` 7)
  negate (Modular a) = Modular (negate a `mod` 7)
  fromInteger n = Modular (fromInteger (n `mod` 7))

data Nested a = Flat a | Nest (Nested (a, a))

type Pair a = (a, a)

type Table = Either String

decidedByUse = 2 ^ 64 + 5

followsIt = decidedByUse + 1

decidedByDefault = 2 ^ 64

square x = x * x

isEven 0 = True
isEven n = isOdd (n - 1)

isOdd 0 = False
isOdd n = isEven (n - 1)

methods :: Int -> String
methods = check $ \n b ->
  [name (n :: Int), name (b :: Bool), names [b, b], name (n, ("ab", b)), shout 'x' (b, n), name (unit :: (Int, String))]

ownMonad :: Int -> String
ownMonad = check (parse pair)
  where
    item = Parser (\text -> [(c, rest) | c : rest <- [text]])
    pair = do
      'a' <- item
      (,) <$> item <*> mapM (const item) [(), ()]

ownNumbers :: Int -> String
ownNumbers seed = show (fromIntegral seed * 10 - 3 :: Modular, isZero (14 :: Modular), sum [1, 2, Modular 6])
  where
    isZero 0 = True
    isZero _ = False

missingMethod :: Int -> String
missingMethod seed = show (if even seed then name (unit :: Char) else name 'c')

defaulting :: Int -> String
defaulting seed = show (2 ^ 70, 7 / 2, fromIntegral seed / 4, round 2.5, genericLength "abc" ^ 50, toEnum 3 + 0.5)

restrictionAtTopLevel :: Int -> String
restrictionAtTopLevel seed = show (followsIt, decidedByDefault) ++ show (seed + decidedByUse)

restrictionInLet :: Int -> String
restrictionInLet seed =
  let big = 2 ^ 64
      free () = 2 ^ 64
   in show big ++ show (seed + big) ++ show (free ()) ++ show (seed + free ())

generalisation :: Int -> String
generalisation = check $ \n x ->
  let twice f = f . f
      offset y = y + fromIntegral (n :: Int)
      total [] = 0
      total (y : ys) = offset y + total ys
   in (twice square n, twice square (x :: Double), total [x, 1], total [n], (isEven (abs n), isOdd 3.0))

overloadedConstants :: Int -> String
overloadedConstants seed = show (ten + seed, ten / 4 :: Double, (3 :: Num a => a) + seed)
  where
    ten :: Num a => a
    ten = 10

polymorphicRecursion :: Int -> String
polymorphicRecursion seed = display (build (seed `mod` 4) seed)
  where
    build :: Int -> a -> Nested a
    build 0 x = Flat x
    build n x = Nest (build (n - 1) (x, x))

display :: Show a => Nested a -> String
display (Flat x) = show x
display (Nest inner) = display inner

scopedVariables :: Int -> String
scopedVariables seed = bounds seed ++ bounds 'c' ++ (\(x :: Double) -> show x) 3
  where
    bounds :: forall a. (Bounded a, Show a) => a -> String
    bounds _ = show (least, maxBound :: a)
      where
        least :: a
        least = minBound

typeApplications :: Int -> String
typeApplications seed = show (read @Double (show seed), maxBound @Int, fromIntegral @_ @Double seed, unit @Bool)

synonyms :: Int -> String
synonyms = check ((\(a, b) -> if a > b then Left "no" else pure (b, a)) :: Pair Int -> Table (Pair Int))

unknownNameOrUnsupported :: Int -> String
unknownNameOrUnsupported seed =
  let big = 2 ^ 64
   in if seed >= 0 then show big else (readParen False lex `seq` userError `seq` show (floatDigits 1.0 + big))

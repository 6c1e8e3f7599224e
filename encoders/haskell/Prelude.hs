{-# LANGUAGE NoImplicitPrelude #-}

-- What every module sees. The imports list their names, so that finding one loads one module.
module Prelude (module Exported) where

import Data.Either as Exported (Either (Left, Right), either)
import Data.Foldable as Exported
  ( Foldable (elem, foldMap, foldl, foldl1, foldr, foldr1, length, maximum, minimum, null, product, sum)
  , all, and, any, concat, concatMap, mapM_, notElem, or, sequence_ )
import Data.Function as Exported (const, flip, id, ($), (.))
import Data.Traversable as Exported (Traversable (mapM, sequence, sequenceA, traverse))
import Data.Tuple as Exported (curry, fst, snd, uncurry)
import Satsy.Base as Exported
  ( Applicative (pure, (*>), (<*), (<*>)), Functor (fmap, (<$)), Maybe (Just, Nothing)
  , Monad (return, (>>), (>>=)), MonadFail (fail), Monoid (mappend, mconcat, mempty)
  , Semigroup ((<>)), map, maybe, (++), (<$>), (=<<) )
import Satsy.Char as Exported (lines, unlines, unwords, words)
import Satsy.Classes as Exported
  ( Eq ((/=), (==)), Ord (compare, max, min, (<), (<=), (>), (>=)), Ordering (EQ, GT, LT), error
  , errorWithoutStackTrace, not, undefined, (&&), (||) )
import Satsy.Enum as Exported
  ( Bounded (maxBound, minBound)
  , Enum (enumFrom, enumFromThen, enumFromThenTo, enumFromTo, fromEnum, pred, succ, toEnum) )
import Satsy.Float as Exported
  ( Floating
      ( acos, acosh, asin, asinh, atan, atanh, cos, cosh, exp, log, logBase, pi, sin, sinh, sqrt
      , tan, tanh, (**) )
  , RealFloat
      ( atan2, decodeFloat, encodeFloat, exponent, floatDigits, floatRadix, floatRange
      , isDenormalized, isIEEE, isInfinite, isNaN, isNegativeZero, scaleFloat, significand ) )
import Satsy.Function as Exported (asTypeOf, until, ($!))
import Satsy.IO as Exported (FilePath, IO, getContents, getLine, print, putStr, putStrLn)
import Satsy.Lex as Exported (ReadS, lex)
import Satsy.List as Exported
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, lookup, repeat, replicate
  , reverse, scanl, scanl1, scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, unzip3, zip
  , zip3, zipWith, zipWith3, (!!) )
import Satsy.Num as Exported (Num (abs, fromInteger, negate, signum, (*), (+), (-)), subtract)
import Satsy.Prim as Exported
  (Bool (False, True), Char, Double, Float, Int, Integer, String, otherwise, seq)
import Satsy.Read as Exported (Read (readList, readsPrec), read, readParen, reads)
import Satsy.Real as Exported
  ( Fractional (fromRational, recip, (/)), Integral (div, divMod, mod, quot, quotRem, rem, toInteger)
  , Rational, Real (toRational), RealFrac (ceiling, floor, properFraction, round, truncate), even
  , fromIntegral, gcd, lcm, odd, realToFrac, (^), (^^) )
import Satsy.Show as Exported
  (Show (show, showList, showsPrec), ShowS, showChar, showParen, showString, shows)
import Satsy.Sized as Exported (Word)
